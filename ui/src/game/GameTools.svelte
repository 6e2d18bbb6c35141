<!-- The tools above a game at this device. `children` go between its rules and Export. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Share from '@lucide/svelte/icons/share';
  import type { Snippet } from 'svelte';
  import IconButton from '../components/IconButton.svelte';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import MenuButton from '../shell/MenuButton.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { openNewGame } from './open';
  import RuleButton from './RuleButton.svelte';

  let { game, children }: { game: PlayView; children?: Snippet } = $props();

  const { id, opening } = $derived(game);
  const board = $derived(game.look?.board ?? game.board);
  const { variant } = $derived(board);
</script>

<MenuButton />
<RuleButton
  {variant}
  {opening}
  onclick={() => (navigation.sheet = { kind: 'rules', rules: variant.rules, opening })}
/>
{@render children?.()}
<IconButton
  action="export"
  label={t('export')}
  icon={Share}
  onclick={() => (navigation.sheet = { kind: 'export', id, board })}
/>
<IconButton action="new-game" label={t('new-game')} icon={Plus} onclick={openNewGame} />
