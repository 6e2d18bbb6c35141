<script lang="ts">
  import TextField from '../components/TextField.svelte';
  import { ONLINE } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { value = $bindable(), first = false }: { value: string; first?: boolean } = $props();
</script>

<TextField label={t('your-name')} name="name" maxlength={ONLINE.maxName} {first} bind:value />
