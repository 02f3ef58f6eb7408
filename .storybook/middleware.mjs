/** Copied examples load the catalog's art from other origins, as GitHub Pages also allows. */
export default function allowArtEverywhere(server) {
  server.use('/art', (_request, response, next) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    next();
  });
}
