<!-- Sends the player's link in the game on the board. It asks for a name if they have none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextField from '../components/TextField.svelte';
  import { seated } from '../game/seats';
  import { MAX_NAME_CHARS, type MessageGame, type PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { gameName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { termsText } from './words';

  interface Props {
    game: PlayView;
    message: MessageGame;
    link: string;
    /** Whether the player asked to send it, and not only to see it. */
    eager: boolean;
    onclose: () => void;
  }

  let { game, message, link, eager, onclose }: Props = $props();

  const { variant } = $derived(game.board);
  /** Only with the first link of a game, so that someone who wants no name is left in peace. */
  const asksName = untrack(() => {
    const { moves } = game;
    const turns = moves.filter(
      ({ seat }, index) => seat === message.seat && moves[index - 1]?.seat !== seat,
    );
    const { player } = seated(game, message.seat, variant.rules);
    return !player.name && message.answered && !message.round && turns.length <= 1;
  });
  let name = $state('');
  let naming: Promise<unknown> = Promise.resolve();

  const kind = $derived.by(() => {
    if (game.outcome) return game.outcome.ending === 'resignation' ? 'resigned' : 'ended';
    const isFirst = game.moves.every(({ seat }) => seat === message.seat);
    if (isFirst && message.round) return 'rematch';
    return message.answered ? 'moved' : 'invited';
  });
  const isOffer = $derived(kind === 'invited' || kind === 'rematch');
</script>

<ShareDialog
  title={t('message-send-title')}
  words={t('message-text', {
    kind,
    game: isOffer ? termsText(variant, game.opening) : gameName(variant),
  })}
  {link}
  eager={eager && !asksName}
  prepare={asksName ? () => naming : undefined}
  onsent={() => app.run('message_sent', {})}
  {onclose}
>
  {#if asksName}
    <TextField
      label={t('your-name')}
      name="name"
      maxlength={MAX_NAME_CHARS}
      placeholder={t('name-optional')}
      bind:value={
        () => name,
        (typed) => {
          name = typed;
          naming = app.run('message_name', { name });
        }
      }
    />
  {/if}
</ShareDialog>
