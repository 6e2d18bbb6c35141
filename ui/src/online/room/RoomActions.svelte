<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import LogOut from '@lucide/svelte/icons/log-out';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import ActionButton from '../../components/ActionButton.svelte';
  import CancelButton from '../../components/CancelButton.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { Situation } from '../../game/prompts';
  import { otherSeat, seated } from '../../game/seats';
  import type { RoomView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import type { Send } from './situation';

  interface Props {
    room: RoomView;
    situation: Situation;
    up: boolean;
    hosting: boolean;
    send: Send;
    ontable?: () => void;
  }

  let { room, situation, up, hosting, send, ontable }: Props = $props();

  const seat = $derived(room.seat);
  const isLive = $derived(seat !== null && !situation.outcome);
  /** The way of losing that awaits confirmation. */
  let asked = $state<'resign' | 'leave' | null>(null);
  $effect(() => {
    if (!isLive) asked = null;
  });

  const whyNot = $derived.by(() => {
    if (situation.outcome) return t('error-game-over');
    return up ? null : t('online-error-offline');
  });
  const whyNoOffer = $derived(whyNot ?? (room.state.offer && t('online-offer-stands')));
  const isAskedAgain = $derived(
    room.state.offer?.kind === 'rematch' && room.state.offer.by !== seat,
  );
  const isOwnTurn = $derived(situation.toAct === seat && !room.pending);
  const hasMoved = $derived(situation.moves.some((move) => move.seat === seat));

  function confirm(type: 'resign' | 'leave'): void {
    asked = null;
    void send({ type });
  }
</script>

{#if seat}
  <!-- A pass that is forced has its button in the prompt. -->
  {#if situation.canPass && !situation.mustPass}
    <ActionButton
      action="pass"
      icon={SkipForward}
      label={t('action-pass')}
      why={whyNot ?? (isOwnTurn ? null : t('online-error-not-your-turn'))}
      onclick={() => send({ type: 'move', step: room.state.step, action: 'pass' })}
    />
  {/if}
  <ActionButton
    action="takeback"
    icon={Undo}
    label={t('online-takeback')}
    why={whyNoOffer ?? (hasMoved ? null : t('error-nothing-to-undo'))}
    onclick={() => send({ type: 'offer', kind: 'takeback' })}
  />
  <!-- Beside Rematch, this would come under a finger that was about to ask for one too. -->
  {#if isAskedAgain}
    <ActionButton
      action="decline"
      icon={X}
      label={t('online-decline')}
      onclick={() => send({ type: 'answer', kind: 'rematch', accept: false })}
    />
  {:else}<ActionButton
      action="draw"
      icon={Handshake}
      label={t('online-draw')}
      why={whyNoOffer}
      onclick={() => send({ type: 'offer', kind: 'draw' })}
    />{/if}
  <ActionButton
    action="resign"
    icon={Flag}
    label={t('online-resign')}
    why={situation.outcome ? whyNot : null}
    onclick={() => (asked = 'resign')}
  />
{/if}
{#if ontable}<ActionButton
    action="table"
    icon={Trophy}
    label={t('tournament-table')}
    onclick={ontable}
  />{:else}<ActionButton
    action="leave"
    icon={LogOut}
    label={t('online-leave')}
    onclick={() => (isLive ? (asked = 'leave') : confirm('leave'))}
  />{/if}

{#if asked && seat}
  {const type = $derived(asked)}
  <Dialog
    title={t(`online-${type}-title`)}
    onclose={() => (asked = null)}
    onsubmit={() => confirm(type)}
  >
    <p>
      {type === 'resign'
        ? t(ontable ? 'result-win' : 'online-resign-text', {
            name: seated(situation, otherSeat(seat), situation.board.variant.rules).name,
          })
        : t(hosting ? 'online-leave-hosting-text' : 'online-leave-text')}
    </p>
    {#snippet footer()}
      <CancelButton label={t('online-keep-playing')} onclick={() => (asked = null)} />
      <button class="button danger" data-action="confirm">{t(`online-${type}`)}</button>
    {/snippet}
  </Dialog>
{/if}
