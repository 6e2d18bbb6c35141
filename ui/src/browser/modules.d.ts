// What wasm-bindgen makes of crates/browser/src/bin. Only `scripts/web` has the files themselves.

declare module 'modules/inarow_core_module_bg.js' {
  export interface Source {
    name: string;
    slice(start: number, end: number): Uint8Array;
  }

  /** Its inputs, outputs and snapshots are JSON. */
  export class CoreModule {
    constructor(seed: Uint8Array, address: string);
    handle(input: string, date: number, steady: number): string;
    open(file: Source, wasAskedFor: boolean, date: number, steady: number): string;
    changed(): string | undefined;
    hasTransfer(): boolean;
  }

  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

declare module 'modules/inarow_engine_module_bg.js' {
  export class EngineModule {
    takeBook(book: Uint8Array): void;
    run(search: string): void;
  }

  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
}
