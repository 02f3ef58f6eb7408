/** What a request may send, as the properties of an `<img>` give it. An image element is one. */
export interface RequestOptions {
  readonly crossOrigin?: string | null;
  readonly referrerPolicy?: string;
}

/** For `fetch`, so that it sends no more than an image with these options does. */
export function requestInit({ crossOrigin, referrerPolicy }: RequestOptions): RequestInit {
  return {
    credentials: crossOrigin === 'use-credentials' ? 'include' : 'same-origin',
    referrerPolicy: referrerPolicy as ReferrerPolicy | undefined,
  };
}

/** A request's part of a key in the load cache. */
export function requestKey(url: string, { crossOrigin, referrerPolicy }: RequestOptions): string {
  return `${crossOrigin ?? ''} ${referrerPolicy ?? ''} ${url}`;
}

/** A URL in quotes, for a message. */
export function quoteUrl(url: string): string {
  return `"${url.replace(/^(data:.{30}).+/s, '$1…')}"`;
}
