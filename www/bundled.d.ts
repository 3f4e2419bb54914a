// Modules that scripts/bundle/ makes up.

declare module "*.css" {
  /** `url` is absent from the offline file. */
  const sheet: { text: string; url?: () => URL };
  export default sheet;
}

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "#wasm" {
  /** Gives nothing if the server has no such file. */
  export default function fetchWasm(): Promise<ArrayBuffer | undefined>;
}

declare module "#script-address" {
  /** Empty in the offline file. */
  const address: string;
  export default address;
}
