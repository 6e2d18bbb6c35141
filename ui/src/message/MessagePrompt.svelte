<!-- What a game by message waits for, and the one next step. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Send from '@lucide/svelte/icons/send';
  import GamePrompt from '../game/GamePrompt.svelte';
  import Prompt from '../game/Prompt.svelte';
  import { headline, resultOf } from '../game/prompts';
  import type { MessageGame, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { feedback } from '../state/feedback.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { friendName } from './words';

  let { game, message }: { game: PlayView; message: MessageGame } = $props();

  const stage = $derived(message.stage);
  /** Someone who has just followed an invitation may never have seen the app. */
  const isInvited = $derived(
    stage === 'move' &&
      message.seat === 'two' &&
      !message.round &&
      !game.prompt &&
      game.moves.every(({ seat }) => seat === 'one'),
  );
  const words = $derived.by((): [string, string] => {
    if (isInvited)
      return [headline(game), t('message-invited', { name: friendName(game.players) })];
    if (stage === 'wait') return [headline(game), t('message-wait')];
    if (game.outcome) return [headline(game), t('message-send-last')];
    if (!game.moves.length) return [t('message-send-invitation'), t('message-friend-starts')];
    return [t('message-send-move'), t('message-or-undo')];
  });

  const nextStep = $derived(stage === 'send' ? words[game.outcome ? 1 : 0] : null);
  $effect(() => {
    if (nextStep) feedback.announce(nextStep);
  });
</script>

<div data-message-stage={stage}>
  {#if game.look || (stage === 'move' && !isInvited) || stage === 'over'}
    <GamePrompt {game} />
  {:else}
    <Prompt
      status={game.board.status}
      headline={words[0]}
      detail={words[1]}
      result={resultOf(game)}
      opening={game.prompt?.opening}
    >
      {#if stage === 'send'}
        <button
          class="button primary"
          data-action="send"
          onclick={() => (navigation.sheet = { kind: 'send-link' })}
        >
          <Send size={18} />{t('message-send')}
        </button>
      {:else if stage === 'wait'}
        <button
          class="button"
          data-action="paste-answer"
          onclick={() => (navigation.sheet = { kind: 'paste-link' })}
        >
          <ClipboardPaste size={18} />{t('message-paste')}
        </button>
      {/if}
    </Prompt>
  {/if}
</div>
