import {
  ONLINE,
  type OnlineError,
  type OnlineReply,
  type OnlineRequest,
  type RoomState,
  type RoomView,
  type Seat,
} from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { explainRefusal } from '../online/words';
import { feedback } from '../state/feedback.svelte';
import { shareUnchanged } from '../state/share';
import { Line } from './line';
import { recall, remember, type Memory } from './memory';

/** A guest's stay in one room, from the invitation to leaving. */
export class Visit {
  memory = $state.raw(recall());
  room = $state.raw<RoomView | null>(null);
  up = $state(false);
  /** Whether a room is being asked for. */
  entering = $state(false);
  /** Why the last stay ended, or never began. */
  trouble = $state<string | null>(null);

  #code = '';
  /** Whether the room has not been seen since the line came back. */
  #returning = false;
  /** Whether an earlier room is being left for this one. */
  #leaving = false;
  readonly #line = new Line({
    opened: () => {
      const { name, token } = this.memory;
      const { protocol, features } = ONLINE;
      this.#line.send({ type: 'hello', protocol, name, token, features });
    },
    heard: (reply) => this.#hear(reply),
    lost: () => {
      this.up = false;
      if (this.memory.code !== this.#code) this.#end(t('online-error-unreachable'));
      // A host who leaves takes the server along.
      else if (this.room?.state.players.some(({ presence }) => presence.state === 'left')) {
        this.#line.close();
      }
    },
  });

  enter(name: string, code: string): void {
    this.#keep({ name });
    this.#code = code;
    [this.room, this.entering, this.trouble] = [null, true, null];
    this.#line.open();
  }

  /** Goes back to the door, and keeps any seat. */
  stepOut(): void {
    this.#end(null);
  }

  send(request: OnlineRequest): boolean {
    if (request.type === 'move' && this.room) {
      this.room = { ...this.room, pending: request.action };
      if (!this.up || this.#returning) return true;
    }
    this.#line.send(request);
    if (request.type === 'leave') {
      this.#keep({ code: null });
      this.#end(null);
    }
    return true;
  }

  #hear(reply: OnlineReply): void {
    switch (reply.type) {
      case 'welcome':
        this.#keep({ token: reply.token });
        [this.up, this.#returning, this.#leaving] = [true, true, false];
        if (reply.room) return;
        return this.#line.send({ type: this.room ? 'watch' : 'join', code: this.#code });
      case 'room':
        return this.#show(reply.seat, reply.room);
      case 'left':
        if (!this.#leaving) return this.#close(t('error-seat-gone'));
        this.#leaving = false;
        return this.#line.send({ type: 'join', code: this.#code });
      case 'error':
        return this.#refused(reply.error);
    }
  }

  #show(seat: Seat | null, state: RoomState): void {
    if (this.#leaving) return;
    const live = state.game?.record.outcome === null;
    // An invitation may find the guest in an earlier room. Only a game keeps them there.
    if (state.code !== this.#code) {
      this.#leaving = !live;
      if (!live) return this.#line.send({ type: 'leave' });
      feedback.refuse(t('online-error-in-room'));
      this.#code = state.code;
      history.replaceState(null, '', `#${state.code}`);
    }
    const { step } = state;
    const pending = live && this.room?.state.step === step ? this.room.pending : null;
    if (pending && this.#returning) this.#line.send({ type: 'move', step, action: pending });
    if (this.memory.code !== state.code) this.#keep({ code: state.code });
    this.room = shareUnchanged(this.room, { seat, state, received: Date.now(), pending });
    this.entering = this.#returning = false;
  }

  #refused(error: OnlineError): void {
    if (error.code === 'stale-move' || error.code === 'token-revoked') return;
    if (error.code === 'room-full' && this.#returning && !this.room) {
      this.#returning = false;
      return this.#line.send({ type: 'watch', code: this.#code });
    }
    if (error.code === 'no-such-room') return this.#close(explainRefusal(error));
    if (error.code === 'replaced' || !this.room) return this.#end(explainRefusal(error));
    this.room = { ...this.room, pending: null };
    feedback.refuse(explainRefusal(error));
  }

  /** The room is gone, so a reload must not go back to it. */
  #close(trouble: string): void {
    if (this.memory.code === this.#code) this.#keep({ code: null });
    this.#end(trouble);
  }

  #end(trouble: string | null): void {
    this.#line.close();
    [this.room, this.up, this.entering, this.trouble] = [null, false, false, trouble];
  }

  #keep(change: Partial<Memory>): void {
    this.memory = { ...this.memory, ...change };
    remember(this.memory);
  }
}
