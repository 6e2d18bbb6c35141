<script lang="ts">
  import { t } from '../../i18n/messages.svelte';
  import { ask, usualName } from '../ask.svelte';
  import AskDialog from '../AskDialog.svelte';
  import { readCode } from '../code';
  import TextField from '../TextField.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let typed = $state('');

  async function join(): Promise<string | null> {
    if (/#|inarow/i.test(typed))
      return ask('online_connect', { name: usualName(), address: typed });
    const code = readCode(typed);
    if (!code) return t('online-error-bad-room-code');
    return ask('online_send', { request: { type: 'join', code } });
  }
</script>

<AskDialog title={t('online-join-by-code')} confirm={t('online-join')} onconfirm={join} {onclose}>
  <TextField label={t('online-code')} name="code" literal first bind:value={typed} />
</AskDialog>
