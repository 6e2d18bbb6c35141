<!-- Sets up a room: on the server, or when `hosting` on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Segmented from '../../components/Segmented.svelte';
  import Select from '../../components/Select.svelte';
  import Switch from '../../components/Switch.svelte';
  import GameChoice from '../../game/GameChoice.svelte';
  import VariantFields from '../../game/VariantFields.svelte';
  import { ONLINE, type RoomOptions, type RoomStarter } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { app } from '../../state/app.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { ask, usualName } from '../ask.svelte';
  import AskDialog from '../AskDialog.svelte';
  import NameField from '../NameField.svelte';
  import TextField from '../TextField.svelte';
  import { lengthText } from '../words';

  interface Props {
    hosting?: boolean;
    /** The rule sets and openings that the server is too old for. */
    lacks?: readonly string[];
    onclose: () => void;
  }

  let { hosting = false, lacks = [], onclose }: Props = $props();

  const STARTERS = ['host', 'opponent', 'random'] as const;
  const CLOCKS = [0, 1, 2, 3, 5, 10, 15, 30, 60].map((minutes) => minutes * 60);
  const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

  const form = $state(
    untrack(() => {
      const { four, five } = structuredClone(app.snapshot.settings);
      if (lacks.includes(five.variant.rules)) five.variant.rules = 'freestyle';
      if (lacks.includes(five.opening)) five.opening = 'free';
      return {
        name: usualName(),
        game: navigation.onlineGame,
        presets: { four, five },
        starter: 'host' as RoomStarter,
        initial: 0,
        increment: 3,
        title: '',
        description: '',
        listed: true,
      };
    }),
  );
  const preset = $derived(form.presets[form.game]);

  function create(): Promise<string | null> {
    const { name, title, description, starter, initial, increment, listed } = form;
    const { variant, opening } = preset;
    const clock = initial ? { initial, increment } : null;
    const options: RoomOptions = { title, description, variant, opening, starter, clock, listed };
    return hosting
      ? ask('online_host', { name, options })
      : ask('online_send', { request: { type: 'create', options } });
  }
</script>

<AskDialog
  title={t(hosting ? 'online-host-title' : 'online-create')}
  confirm={t(hosting ? 'online-host' : 'online-create')}
  onconfirm={create}
  {onclose}
>
  {#if hosting}<NameField bind:value={form.name} first={!usualName()} />{/if}
  <GameChoice bind:game={form.game} />
  <VariantFields bind:variant={preset.variant} bind:opening={preset.opening} without={lacks} />
  <Segmented
    label={t('who-starts')}
    name="starter"
    options={STARTERS.map((value) => ({ value, label: t(`online-starter-${value}`) }))}
    value={form.starter}
    onchange={(value) => (form.starter = value)}
  />
  <div class="fields">
    <Select
      label={t('online-clock')}
      name="clock"
      options={CLOCKS.map((value) => ({
        value,
        label: value ? lengthText(value) : t('online-no-clock'),
      }))}
      value={form.initial}
      onchange={(value) => (form.initial = value)}
    />
    {#if form.initial}
      <Select
        label={t('online-increment')}
        name="increment"
        options={INCREMENTS.map((value) => ({ value, label: t('seconds', { count: value }) }))}
        value={form.increment}
        onchange={(value) => (form.increment = value)}
      />
    {/if}
  </div>
  {#if !hosting}
    <Switch
      label={t('online-listed')}
      detail={t('online-listed-about')}
      name="listed"
      checked={form.listed}
      onchange={(checked) => (form.listed = checked)}
    />
    <TextField
      label={t('online-room-title')}
      name="title"
      maxlength={ONLINE.maxTitle}
      bind:value={form.title}
    />
    <TextField
      label={t('online-room-description')}
      name="description"
      maxlength={ONLINE.maxDescription}
      bind:value={form.description}
    />
  {/if}
</AskDialog>
