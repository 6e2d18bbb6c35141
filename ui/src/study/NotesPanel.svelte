<!-- The comment on the position, and what a tap on the board puts there. -->
<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import Pointer from '@lucide/svelte/icons/mouse-pointer-2';
  import Square from '@lucide/svelte/icons/square';
  import Triangle from '@lucide/svelte/icons/triangle';
  import Type from '@lucide/svelte/icons/type';
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../components/IconButton.svelte';
  import { STUDY, type OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { desk } from './desk.svelte';
  import { nextLetter } from './marks';

  const TOOLS = [
    ['move', Pointer],
    ['label', Type],
    ['triangle', Triangle],
    ['square', Square],
    ['circle', Circle],
    ['cross', X],
  ] as const;

  let { study }: { study: OpenStudy } = $props();
  const { id, node } = $derived(study);

  /** What is being typed. A snapshot that is a few letters behind must not replace it. */
  let typed = $state.raw<{ id: string; node: number; text: string } | null>(null);
  /** Whether the back end has taken all of it. */
  let sent = Promise.resolve(true);

  function write(text: string): void {
    typed = { id, node, text };
    sent = app.run('study_comment', { node, text });
  }

  async function leave(): Promise<void> {
    const left = typed;
    if ((await sent) && typed === left) typed = null;
  }
</script>

<div class="words">
  <textarea
    name="comment"
    aria-label={t('study-comment')}
    placeholder={t(study.size ? 'study-comment-empty' : 'study-how')}
    maxlength={STUDY.maxComment}
    value={typed?.id === id && typed.node === node ? typed.text : study.comment}
    oninput={(event) => write(event.currentTarget.value)}
    onblur={leave}></textarea>
  {#if desk.tool === 'label'}
    <input
      class="input"
      name="label"
      aria-label={t('study-label-text')}
      placeholder={nextLetter(study)}
      maxlength={STUDY.maxLabel}
      autocomplete="off"
      bind:value={desk.label}
    />
  {/if}
</div>
<div class="tools" role="group" aria-label={t('study-tool')}>
  {#each TOOLS as [tool, icon] (tool)}
    <IconButton
      action="tool-{tool}"
      label={t(`study-tool-${tool}`)}
      {icon}
      pressed={desk.tool === tool}
      onclick={() => (desk.tool = tool)}
    />
  {/each}
</div>

<style>
  .words {
    display: flex;
    flex: 1;
  }

  textarea {
    flex: 1;
    min-width: 0;
    min-height: var(--target);
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--space-4) var(--space-4) 0 0;
    background: none;
    outline-offset: -3px;
    resize: none;
  }

  textarea::placeholder {
    color: var(--muted);
    font-weight: 500;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-top: 1px solid var(--line);
  }

  input {
    align-self: end;
    width: 4rem;
    margin: var(--space-1);
    padding-inline: var(--space-1);
    text-align: center;
  }
</style>
