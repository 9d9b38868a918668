// The loader that Emscripten writes beside starhop.wasm.

export interface Exports {
  _free(pointer: number): void;
  stringToNewUTF8(text: string): number;
  ccall(name: string, result: "string", types: ["number"], values: [number]): string;
  ccall(
    name: string,
    result: "string",
    types: ["number"],
    values: [number],
    options: { async: true },
  ): Promise<string>;
}

export default function instantiate(settings: {
  host: unknown;
  printErr(text: string): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object;
}): Promise<Exports>;
