/** The JavaScript half of a module, as wasm-bindgen writes it for a bundler. */
interface Glue {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

/** Starts `module`, after which the classes of its `glue` work. */
export function instantiate(
  module: WebAssembly.Module,
  glue: Glue,
  imports: object,
): WebAssembly.Exports {
  const { exports } = new WebAssembly.Instance(module, imports as WebAssembly.Imports);
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return exports;
}
