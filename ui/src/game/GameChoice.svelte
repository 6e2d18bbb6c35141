<script lang="ts">
  import Segmented from '../components/Segmented.svelte';
  import { t } from '../i18n/messages.svelte';
  import type { GameKind } from '../state/navigation.svelte';

  let { game = $bindable() }: { game: GameKind } = $props();
  const GAMES: readonly GameKind[] = ['four', 'five'];
</script>

<Segmented
  label={t('screen-game')}
  hideLabel
  name="game"
  options={GAMES.map((value) => ({ value, label: t(`game-${value}`) }))}
  value={game}
  onchange={(value) => (game = value)}
/>
