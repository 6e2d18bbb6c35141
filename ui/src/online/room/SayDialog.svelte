<!-- The set phrases, which are all that players can say to each other. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Switch from '../../components/Switch.svelte';
  import type { Phrase } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { PHRASES } from '../words';

  interface Props {
    /** A spectator can only mute. */
    onsay?: (phrase: Phrase) => void;
    muted: boolean;
    onmute: (muted: boolean) => void;
    onclose: () => void;
  }

  let { onsay, muted, onmute, onclose }: Props = $props();
</script>

<Dialog title={t('phrases-title')} {onclose}>
  {#if onsay}
    <div class="fields">
      {#each PHRASES as phrase (phrase)}
        <button class="button" data-phrase={phrase} onclick={() => onsay(phrase)}>
          {t(`phrase-${phrase}`)}
        </button>
      {/each}
    </div>
  {/if}
  <Switch label={t('phrases-mute')} name="muted" checked={muted} onchange={onmute} />
</Dialog>
