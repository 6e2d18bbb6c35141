<!-- The second line of a player's card, where it has nothing else to say. -->
<script lang="ts">
  import type { Color, RuleSet } from '../generated/types';
  import { colorName } from '../i18n/words';

  let { color, rules }: { color: Color; rules: RuleSet } = $props();
</script>

<span class="muted" aria-hidden="true">{colorName(color, rules)}</span>

<style>
  span {
    font-size: var(--text-xs);
    font-weight: 800;
  }
</style>
