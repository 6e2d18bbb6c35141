import { untrack } from 'svelte';
import { playSound, type Sound } from './sound';

interface Line {
  id: number;
  text: string;
}

const KEPT_ANNOUNCEMENTS = 4;

/** What the player is told, hears and feels in answer to the moment. */
class Feedback {
  /** The latest refusal or confirmation. */
  remark = $state.raw<(Line & { refused: boolean }) | null>(null);
  /** For screen readers, newest last. */
  announcements = $state.raw<Line[]>([]);
  sound = true;
  vibrate: ((kind: 'tap' | 'success' | 'warning') => void) | null = null;
  #lastId = 0;

  refuse(text: string): void {
    this.remark = { id: ++this.#lastId, text, refused: true };
    this.vibrate?.('warning');
  }

  confirm(text: string): void {
    this.remark = { id: ++this.#lastId, text, refused: false };
  }

  /** An effect that calls this does not come to depend on the announcements. */
  announce(text: string): void {
    const kept = untrack(() => this.announcements).slice(1 - KEPT_ANNOUNCEMENTS);
    this.announcements = [...kept, { id: ++this.#lastId, text }];
  }

  cue(sound: Sound): void {
    if (this.sound) playSound(sound);
    this.vibrate?.(sound === 'win' ? 'success' : 'tap');
  }
}

export const feedback = new Feedback();
