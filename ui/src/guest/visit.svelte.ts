import {
  ONLINE,
  type OnlineError,
  type OnlineRequest,
  type RoomSummary,
  type RoomView,
  type TournamentView,
} from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { explainRefusal } from '../online/words';
import { feedback } from '../state/feedback.svelte';
import { shareUnchanged } from '../state/share';
import { Line, type Heard } from './line';
import { download, showInAddress } from './links';
import { memoryOf, recall, remember, type Memory } from './memory';

/** How long the page tries to tell the server that the guest has left. */
const LEAVE_PATIENCE_MS = 600_000;

/** A guest's stay on the server: in its lobby, a room or a tournament. */
export class Visit {
  memory = $state.raw(memoryOf({}));
  /** The code in the link, while it may lead somewhere. */
  invitation = $state<string | null>(null);
  hasLeft = $state(false);
  /** The open tournament that the guest has left, and may want to join again. */
  leftCode = '';
  room = $state.raw<RoomView | null>(null);
  tournament = $state.raw<TournamentView | null>(null);
  lobby = $state.raw<{ rooms: RoomSummary[] | null } | null>(null);
  up = $state(false);
  /** Whether the way in is being asked for. */
  entering = $state(false);
  /** Why the last stay ended, or never began. */
  trouble = $state<string | null>(null);

  /** A projector is nobody: it neither reads nor changes what the browser keeps. */
  readonly #isProjector: boolean;
  /** The code that is asked for, or that the guest is in. */
  #code: string | null = null;
  /** Whether the room has not been seen since the line came back. */
  #returning = false;
  /** Whether a room is being left, so that its states are not shown. */
  #leaving = false;
  #listing = false;
  #boards = false;
  #downSince = Date.now();
  #answer: ((trouble: string | null) => void) | null = null;
  readonly #line = new Line({
    opened: () => {
      const { name, token } = this.memory;
      const { protocol, features } = ONLINE;
      this.#line.send({ type: 'hello', protocol, name, token, features });
    },
    heard: (reply) => {
      this.#hear(reply);
      this.#direct();
    },
    lost: () => this.#lost(),
  });

  constructor(isProjector: boolean) {
    this.#isProjector = this.#boards = isProjector;
    this.memory = isProjector ? memoryOf({ name: 'Projector' }) : recall();
  }

  /** Goes back to where the guest was, unless the link leads elsewhere. */
  arrive(invitation: string | null): void {
    [this.invitation, this.hasLeft] = [invitation, false];
    if (this.#isProjector) this.keep({ code: invitation, isTournament: true });
    const { name, code, lobby, left } = this.memory;
    if (code && code === (invitation ?? code)) return this.enter(name, code);
    if (lobby && !invitation) return this.enter(name, null);
    this.#end(null);
    if (left) this.#line.open();
  }

  /** Without a code it opens the lobby. */
  enter(name: string, code: string | null): void {
    this.#end(null);
    this.keep({ name, lobby: !code || (this.memory.lobby && code === this.memory.code) });
    [this.#code, this.entering] = [code, true];
    this.#line.open();
  }

  disconnect(): void {
    this.keep({ lobby: false });
    this.#end(null);
  }

  keep(change: Partial<Memory>): void {
    this.memory = { ...this.memory, ...change };
    if (!this.#isProjector) remember(this.memory);
  }

  /** Sends a request for a room or a tournament, and gives back what went wrong. */
  ask(request: OnlineRequest): Promise<string | null> {
    if (!this.up) return Promise.resolve(t('online-error-offline'));
    this.#line.send(request);
    return new Promise((resolve) => (this.#answer = resolve));
  }

  send(request: OnlineRequest): boolean {
    const { room } = this;
    const canWait = room && (request.type === 'move' || request.type === 'resign');
    if (room && request.type === 'move') this.room = { ...room, pending: request.action };
    if (room?.state.game && request.type === 'resign') {
      this.room = { ...room, resigned: true };
      this.keep({ resigned: room.state.game.record.id });
    }
    if (request.type === 'follow') this.#boards = request.boards;
    if (request.type === 'leave' || request.type === 'leave-tournament') this.#leave(request);
    else if (this.up && !(canWait && this.#returning)) this.#line.send(request);
    else if (!canWait && request.type !== 'follow') {
      feedback.refuse(t('online-error-offline'));
      return false;
    }
    return true;
  }

  get #isFollowing(): boolean {
    return this.memory.isTournament && this.#code !== null && this.#code === this.memory.code;
  }

  #leave(request: OnlineRequest): void {
    const { room } = this;
    const isOwed = room?.seat && (this.up || !hasLeaver(room));
    this.keep({ left: isOwed ? room.state.code : null });
    if (this.up && !this.tournament?.closed) this.#line.send(request);
    this.#leaving = room !== null;
    const { tournament } = this;
    this.leftCode = tournament && !tournament.closed ? tournament.state.code : '';
    this.#forget();
    this.hasLeft = true;
    this.#direct();
  }

  /** Keeps the list live in the lobby, and closes a line that is no longer needed. */
  #direct(): void {
    const live = this.lobby !== null && !this.room && !this.tournament;
    if (this.up && live !== this.#listing) this.#line.send({ type: 'list', live });
    this.#listing = this.up && live;
    if (!this.#code && !this.lobby && !this.entering && !this.memory.left) {
      this.#line.close();
      this.up = false;
    }
  }

  #lost(): void {
    if (this.up) this.#downSince = Date.now();
    this.up = this.#listing = false;
    this.#answered(t('online-error-offline'));
    if (this.room) this.room = { ...this.room, lost: this.room.lost ?? Date.now() };
    const isKnown = this.#code !== null && this.#code === this.memory.code;
    const isIdle = !this.#code && !this.lobby;
    // A server that said why it refuses, being full for instance, is tried again.
    if (this.entering && !isKnown && !this.trouble) this.#end(t('online-error-unreachable'));
    else if (this.entering) this.trouble ??= t('online-line-down');
    // A host who leaves takes the server along.
    else if (this.room && hasLeaver(this.room) && !this.tournament && !this.lobby)
      this.#line.close();
    else if (isIdle && Date.now() - this.#downSince > LEAVE_PATIENCE_MS) this.#line.close();
  }

  #hear(reply: Heard): void {
    switch (reply.type) {
      case 'welcome':
        this.keep({ token: reply.token });
        return this.#welcomed(reply.room, reply.hosted ?? false);
      case 'room':
        return this.#show(reply);
      case 'left':
        return this.#left();
      case 'rooms':
        this.lobby &&= { rooms: reply.rooms };
        return;
      case 'tournament': {
        const { you, tournament: state } = reply;
        const boards = this.tournament?.boards ?? [];
        this.tournament = shareUnchanged(this.tournament, { you, state, boards, closed: false });
        return this.#settle(state.code, true);
      }
      case 'boards':
        this.tournament &&= shareUnchanged(this.tournament, {
          ...this.tournament,
          boards: reply.boards,
        });
        return;
      case 'tournament-csv':
        return download('inarow.csv', reply.csv);
      case 'tournament-left':
        return this.#gone(t('error-seat-gone'));
      case 'error':
        return this.#refused(reply.error);
    }
  }

  #welcomed(seatedIn: string | null, hosted: boolean): void {
    const code = this.#code;
    // Someone's app serves one room or one tournament, and has no lobby worth showing.
    if (hosted && this.memory.lobby) {
      this.keep({ lobby: false });
      if (!code) return this.#end(t('guest-needs-code'));
    }
    [this.up, this.#returning, this.#leaving, this.trouble] = [true, true, false, null];
    if (this.memory.lobby) this.lobby ??= { rooms: null };
    if (!code) this.entering = false;
    if (!seatedIn) this.keep({ left: null });
    if (code && this.#isFollowing) {
      if (!seatedIn) this.room = null;
      this.#line.send({ type: 'follow', code, boards: this.#boards });
    } else if (code && !seatedIn) this.#line.send({ type: this.room ? 'watch' : 'join', code });
  }

  #show({ seat, room: state, extras, features }: Extract<Heard, { type: 'room' }>): void {
    if (this.#leaving) return;
    const { step, code } = state;
    const live = state.game?.record.outcome === null ? state.game.record.id : null;
    const invited = this.#code !== this.memory.code && this.#code !== code ? this.#code : null;
    // An invitation may find the guest in an earlier room. Only a game keeps them there, and not
    // one that they left while they were cut off.
    if ((invited && !live) || (this.memory.left === code && this.#code !== code)) {
      this.#leaving = true;
      return this.#line.send({ type: 'leave' });
    }
    if (invited && extras.origin !== 'tournament') feedback.refuse(t('online-error-in-room'));
    else if (invited && this.#returning) this.#line.send({ type: 'join', code: invited });
    const isSame = this.room?.state.code === code && this.room.state.step === step;
    const pending = live && isSame ? (this.room?.pending ?? null) : null;
    const resigned = live !== null && live === this.memory.resigned;
    if (this.#returning && resigned) this.#line.send({ type: 'resign' });
    else if (this.#returning && pending) this.#line.send({ type: 'move', step, action: pending });
    const rest = { received: Date.now(), pending, resigned, lost: null, extras, shared: features };
    this.room = shareUnchanged(this.room, { seat, state, ...rest });
    this.#returning = false;
    if (extras.origin !== 'tournament' || !this.#code) this.#settle(code, false);
  }

  /** The guest is in, and a reload comes back here. */
  #settle(code: string, isTournament: boolean): void {
    if (this.#code !== code || this.entering) showInAddress(code);
    if (this.memory.code !== code || this.memory.left)
      this.keep({ code, isTournament, left: null });
    [this.#code, this.entering] = [code, false];
    this.#answered(null);
  }

  #left(): void {
    const wasLeaving = this.#leaving;
    this.#leaving = false;
    this.keep({ left: null });
    if (this.#isFollowing) this.room = null;
    else if (!wasLeaving) this.#gone(t('error-seat-gone'));
    else if (this.#code) this.#line.send({ type: 'join', code: this.#code });
  }

  #refused(error: OnlineError): void {
    if (error.code === 'stale-move' || error.code === 'token-revoked') return;
    // A guest has no account, so it is a tournament that has the name.
    const trouble =
      error.code === 'name-taken' ? t('tournament-name-taken') : explainRefusal(error);
    if (error.code === 'replaced') return this.#end(trouble);
    if (!this.up && (error.code === 'busy' || error.code === 'too-fast')) {
      this.trouble = trouble;
    } else if (this.#answer) this.#answered(trouble);
    else if (error.code === 'room-full' && this.#code && this.#returning && !this.room) {
      this.#returning = false;
      this.#line.send({ type: 'watch', code: this.#code });
    } else if (error.code === 'no-such-room' && this.#code) this.#gone(trouble);
    else if (this.entering && !this.room) this.#end(trouble);
    else {
      this.room &&= { ...this.room, pending: null };
      feedback.refuse(trouble);
    }
  }

  /** The server no longer has what the guest was in. A tournament leaves its table on the screen. */
  #gone(trouble: string): void {
    if (!this.#code) return;
    const { tournament } = this;
    this.#forget();
    if (tournament) this.tournament = { ...tournament, closed: true };
    else if (this.lobby) feedback.refuse(trouble);
    else this.trouble = trouble;
  }

  #forget(): void {
    if (this.memory.code === this.#code) this.keep({ code: null, isTournament: false });
    this.#code = this.invitation = this.room = this.tournament = null;
    this.entering = false;
    showInAddress(null);
  }

  #answered(trouble: string | null): void {
    this.#answer?.(trouble);
    this.#answer = null;
  }

  /** Goes back to the door, and keeps any seat. */
  #end(trouble: string | null): void {
    this.#line.close();
    this.#code = this.room = this.tournament = this.lobby = null;
    [this.up, this.#listing, this.entering, this.trouble] = [false, false, false, trouble];
  }
}

function hasLeaver({ state }: RoomView): boolean {
  return state.players.some(({ presence }) => presence.state === 'left');
}
