<!-- The four things that take a password. -->
<script lang="ts" module>
  export type PasswordTask = 'register' | 'log-in' | 'change-password' | 'delete-account';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Switch from '../../components/Switch.svelte';
  import TextField from '../../components/TextField.svelte';
  import { ONLINE, type OnlineRequest } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { feedback } from '../../state/feedback.svelte';
  import { ask, usualName } from '../ask.svelte';
  import AskDialog from '../AskDialog.svelte';

  interface Props {
    task: PasswordTask;
    /** Offers both logging in and registering. */
    switches?: boolean;
    onclose: () => void;
  }

  let { task, switches = false, onclose }: Props = $props();

  const form = $state({ name: untrack(usualName), password: '', replacement: '', shown: false });
  const isNamed = $derived(task === 'register' || task === 'log-in');
  const type = $derived(form.shown ? 'text' : 'password');

  function requestOf(type: PasswordTask): OnlineRequest {
    const { name, password, replacement } = form;
    if (type === 'change-password') return { type, password, replacement };
    return type === 'delete-account' ? { type, password } : { type, name, password };
  }

  async function submit(): Promise<string | null> {
    const request = requestOf(task);
    const trouble = await ask('online_send', { request });
    if (trouble) return trouble;
    if (request.type === 'change-password') feedback.confirm(t('online-password-changed'));
    if (request.type === 'delete-account') feedback.confirm(t('online-account-deleted'));
    return null;
  }
</script>

<AskDialog
  title={t(`online-${task}`)}
  confirm={t(`online-${task}`)}
  danger={task === 'delete-account'}
  onconfirm={submit}
  {onclose}
>
  {#if switches}
    <div class="fields">
      {#each ['log-in', 'register'] as const as way (way)}
        <button
          type="button"
          class={['button', { quiet: way !== task }]}
          data-action={way}
          aria-pressed={way === task}
          onclick={() => (task = way)}
        >
          {t(`online-${way}`)}
        </button>
      {/each}
    </div>
  {/if}
  {#if task === 'delete-account'}<p>{t('online-delete-warning')}</p>{/if}
  {#if isNamed}
    <TextField
      label={t('online-account-name')}
      name="name"
      autocomplete="username"
      maxlength={ONLINE.maxName}
      first
      bind:value={form.name}
    />
  {/if}
  <TextField
    label={t(task === 'change-password' ? 'online-current-password' : 'online-password')}
    name="password"
    {type}
    autocomplete={task === 'register' ? 'new-password' : 'current-password'}
    literal
    first={!isNamed}
    bind:value={form.password}
  />
  {#if task === 'change-password'}
    <TextField
      label={t('online-new-password')}
      name="replacement"
      {type}
      autocomplete="new-password"
      literal
      bind:value={form.replacement}
    />
  {/if}
  {#if task === 'register' || task === 'change-password'}
    <p class="muted small">{t('online-password-advice', { min: ONLINE.minPassword })}</p>
  {/if}
  <Switch
    label={t('online-show-password')}
    name="shown"
    checked={form.shown}
    onchange={(checked) => (form.shown = checked)}
  />
</AskDialog>
