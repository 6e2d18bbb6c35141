<!-- Asks where to connect: to a server's lobby or, when `joining`, straight to a room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextField from '../../components/TextField.svelte';
  import { t } from '../../i18n/messages.svelte';
  import { connect, usualName } from '../ask.svelte';
  import AskDialog from '../AskDialog.svelte';
  import NameField from '../NameField.svelte';

  let { joining = false, onclose }: { joining?: boolean; onclose: () => void } = $props();

  const known = untrack(usualName);
  const form = $state({ name: known, address: '', code: '' });
  const isLink = $derived(form.address.includes('#'));

  function submit(): Promise<string | null> {
    const address = isLink ? form.address : `${form.address} ${form.code}`;
    return connect(form.name, address);
  }
</script>

<AskDialog
  title={t(joining ? 'online-join-title' : 'online-server-title')}
  confirm={t(joining ? 'online-join' : 'online-connect')}
  onconfirm={submit}
  {onclose}
>
  <NameField bind:value={form.name} first={!known} />
  <TextField
    label={t(joining ? 'online-link-or-server' : 'online-server')}
    name="address"
    inputmode="url"
    placeholder={joining ? 'http://192.168.1.20:7455/#7GQ4K2XM' : 'play.example.org'}
    literal
    first={!!known}
    bind:value={form.address}
  />
  {#if joining && !isLink}
    <TextField label={t('online-code-unless-link')} name="code" literal bind:value={form.code} />
  {/if}
</AskDialog>
