<!-- Pass, under the rules that let a player pass at will. -->
<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import ActionButton from '../components/ActionButton.svelte';
  import { RULE_SETS, type PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';

  let { game }: { game: PlayView } = $props();
</script>

<!-- A pass that is forced has its button in the prompt. -->
{#if RULE_SETS[game.board.variant.rules].passes && !game.mustPass}
  <ActionButton
    action="pass"
    icon={SkipForward}
    label={t('action-pass')}
    why={game.unavailable.pass && explain(game.unavailable.pass)}
    onclick={() => app.run('pass', {})}
  />
{/if}
