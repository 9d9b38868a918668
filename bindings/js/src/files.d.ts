// Written by pack.js, with each address spelled out so that bundlers find the files.

/** By each file's path in the package. */
export const files: Readonly<Record<string, () => URL>>;
