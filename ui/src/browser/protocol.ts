// What the page and its two workers say to each other.
import type { Input, Output } from '../generated/browser';

export type Result<Value, Fault> = { Ok: Value } | { Err: Fault };

export type ToCore =
  | { kind: 'start'; first: WebAssembly.Module; restAddress: string; address: string }
  | { kind: 'rest'; module: WebAssembly.Module }
  | { kind: 'file'; file: File; wasAskedFor: boolean }
  | Input;

export interface FromCore {
  outputs: Output[];
  /** As JSON, if it has changed. */
  snapshot?: string;
}

export type ToEngine =
  | { kind: 'start'; module: WebAssembly.Module }
  | { kind: 'book'; bytes: ArrayBuffer }
  /** The search is wanted for as long as the blob at `wanted` can be read. */
  | { kind: 'search'; search: string; wanted: string };

export type FromEngine =
  | { kind: 'ready'; canPoll: boolean }
  | { kind: 'found'; finding: string }
  | { kind: 'ended' }
  | { kind: 'needs-book' };
