<script lang="ts">
  import TextField from '../../components/TextField.svelte';
  import { t } from '../../i18n/messages.svelte';
  import AskDialog from '../AskDialog.svelte';
  import { readCode } from '../code';
  import type { Ask } from './terms';

  interface Props {
    ask: Ask;
    onlink?: (link: string) => Promise<string | null>;
    onclose: () => void;
  }

  let { ask, onlink, onclose }: Props = $props();
  let typed = $state('');

  async function join(): Promise<string | null> {
    if (onlink && /#|inarow/i.test(typed)) return onlink(typed);
    const code = readCode(typed.replace(/.*#/, ''));
    if (!code) return t('online-error-bad-room-code');
    return ask({ type: 'join', code });
  }
</script>

<AskDialog title={t('online-join-by-code')} confirm={t('online-join')} onconfirm={join} {onclose}>
  <TextField label={t('online-code')} name="code" literal first bind:value={typed} />
</AskDialog>
