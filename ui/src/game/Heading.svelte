<!-- The way back and two short lines, in the tool row of a board screen. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import IconButton from '../components/IconButton.svelte';
  import type { OpeningName } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { openingName } from '../i18n/words';
  import { navigation } from '../state/navigation.svelte';

  interface Props {
    title: string;
    detail: string;
    opening?: OpeningName | null;
  }

  let { title, detail, opening = null }: Props = $props();
</script>

<IconButton action="back" label={t('back')} icon={ArrowLeft} onclick={() => navigation.back()} />
<div data-heading>
  <strong class="clip" {title}>{title}</strong>
  <span class="clip muted">{detail}</span>
  {#if opening}<span class="clip muted" data-opening-name={opening}>
      {openingName(opening)}
    </span>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    padding: 0 var(--space-1);
    line-height: 1.05;
  }

  strong {
    font-weight: 800;
  }

  span {
    font-size: var(--text-xs);
  }
</style>
