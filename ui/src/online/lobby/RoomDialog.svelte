<!-- Sets up a room or a tournament, on a server or on this device. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Segmented from '../../components/Segmented.svelte';
  import Switch from '../../components/Switch.svelte';
  import TextField from '../../components/TextField.svelte';
  import ClockFields from '../../game/ClockFields.svelte';
  import GameChoice from '../../game/GameChoice.svelte';
  import VariantFields from '../../game/VariantFields.svelte';
  import {
    ONLINE,
    type PairingSystem,
    type RoomOptions,
    type RoomStarter,
  } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import AskDialog from '../AskDialog.svelte';
  import NameField from '../NameField.svelte';
  import type { Usual } from './terms';

  interface Props {
    /** The name to offer, if this device is to host. */
    hostName?: string;
    tournament?: boolean;
    usual: Usual;
    /** The rule sets and openings that the server is too old for. */
    lacks?: readonly string[];
    /** Gives back what went wrong. */
    oncreate: (wish: {
      name: string;
      options: RoomOptions;
      system?: PairingSystem;
    }) => Promise<string | null>;
    onclose: () => void;
  }

  let { hostName, tournament = false, usual, lacks = [], oncreate, onclose }: Props = $props();
  const hosting = $derived(hostName !== undefined);

  /** The app's own server has sockets for fewer players than a Swiss can pair. */
  const [MOST_HOSTED, MOST_IN_SWISS] = [60, 200];
  const STARTERS = ['host', 'opponent', 'random'] as const;
  const SYSTEMS = ['swiss', 'round-robin'] as const;

  const form = $state(
    untrack(() => {
      const { game, four, five } = structuredClone(usual);
      if (lacks.includes(five.variant.rules)) five.variant.rules = 'freestyle';
      if (lacks.includes(five.opening)) five.opening = 'free';
      return {
        name: hostName ?? '',
        game,
        system: 'swiss' as PairingSystem,
        presets: { four, five },
        starter: 'host' as RoomStarter,
        // A round lasts as long as its slowest game.
        clock: tournament ? { initial: 300, increment: 3 } : null,
        title: '',
        description: '',
        listed: true,
      };
    }),
  );
  const preset = $derived(form.presets[form.game]);

  function create(): Promise<string | null> {
    const { name, title, description, starter, clock, listed } = form;
    const { variant, opening } = preset;
    if (hosting && !name.trim()) return Promise.resolve(t('guest-name-missing'));

    const options: RoomOptions = { title, description, variant, opening, starter, clock, listed };
    return oncreate({ name, options, system: tournament ? form.system : undefined });
  }
</script>

{#snippet titleField()}
  <TextField
    label={t('online-room-title')}
    name="title"
    maxlength={ONLINE.maxTitle}
    bind:value={form.title}
  />
{/snippet}

<AskDialog
  title={t(tournament ? 'tournament-organise' : hosting ? 'online-host-title' : 'online-create')}
  confirm={t(tournament ? 'tournament-open' : hosting ? 'online-host' : 'online-create')}
  onconfirm={create}
  {onclose}
>
  {#if hosting}<NameField bind:value={form.name} first={!hostName} />{/if}
  {#if tournament}
    {@render titleField()}
    <div class="field">
      <Segmented
        label={t('tournament-system')}
        name="system"
        options={SYSTEMS.map((value) => ({ value, label: t(`tournament-${value}`) }))}
        value={form.system}
        onchange={(value) => (form.system = value)}
      />
      <p class="muted small">
        {t(`tournament-about-${form.system}`, { count: hosting ? MOST_HOSTED : MOST_IN_SWISS })}
      </p>
    </div>
  {/if}
  <GameChoice bind:game={form.game} />
  <VariantFields bind:variant={preset.variant} bind:opening={preset.opening} without={lacks} />
  {#if !tournament}<Segmented
      label={t('who-starts')}
      name="starter"
      options={STARTERS.map((value) => ({ value, label: t(`online-starter-${value}`) }))}
      value={form.starter}
      onchange={(value) => (form.starter = value)}
    />{/if}
  <ClockFields bind:clock={form.clock} />
  {#if !hosting && !tournament}
    <Switch
      label={t('online-listed')}
      detail={t('online-listed-about')}
      name="listed"
      checked={form.listed}
      onchange={(checked) => (form.listed = checked)}
    />
    {@render titleField()}
    <TextField
      label={t('online-room-description')}
      name="description"
      maxlength={ONLINE.maxDescription}
      bind:value={form.description}
    />
  {/if}
</AskDialog>
