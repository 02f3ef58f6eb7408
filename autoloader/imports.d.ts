/** A function that imports each part, by its entry's name. scripts/build/autoloader.mjs writes it. */
declare const imports: Readonly<Record<string, () => Promise<unknown>>>;
export default imports;
