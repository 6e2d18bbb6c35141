// The core comes in two parts, which crates/browser/packer/src/split.rs describes.
import * as glue from 'modules/inarow_core_module_bg.js';
import { instantiate } from './instantiate';

const GLUE = { './inarow_core_module_bg.js': glue };

/** The core is in the middle of a call, so it cannot wait in any other way. */
function compileNow(address: string): WebAssembly.Module {
  const request = new XMLHttpRequest();
  request.open('GET', address, false);
  request.responseType = 'arraybuffer';
  request.send();
  return new WebAssembly.Module(request.response as ArrayBuffer);
}

export class SplitCore {
  readonly #first: WebAssembly.Exports;
  #isWhole = false;

  /** The page passes the rest on when it has come. If it is needed sooner, it is fetched here. */
  constructor(first: WebAssembly.Module, restAddress: string) {
    const load = (): void => this.complete(() => compileNow(restAddress));
    this.#first = instantiate(first, glue, { ...GLUE, rest: { load } });
  }

  complete(rest: () => WebAssembly.Module): void {
    if (this.#isWhole) return;
    new WebAssembly.Instance(rest(), { ...GLUE, first: this.#first });
    this.#isWhole = true;
  }
}
