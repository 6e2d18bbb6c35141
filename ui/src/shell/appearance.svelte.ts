import { MediaQuery } from 'svelte/reactivity';
import type { Settings } from '../generated/types';

type Appearance = Pick<Settings, 'theme' | 'highContrast' | 'textSize'>;

/** Keeps the root element in step with the settings and the system. Call it while mounting. */
export function followAppearance(appearance: () => Appearance): void {
  const prefersDark = new MediaQuery('(prefers-color-scheme: dark)');
  const prefersContrast = new MediaQuery('(prefers-contrast: more)');
  const root = document.documentElement;

  $effect.pre(() => {
    const { theme, highContrast, textSize } = appearance();
    root.dataset.theme = theme === 'system' ? (prefersDark.current ? 'dark' : 'light') : theme;
    root.dataset.contrast = highContrast || prefersContrast.current ? 'high' : 'normal';
    root.style.fontSize = `${textSize}%`;
  });

  // An on-screen keyboard may cover the window without resizing it.
  $effect(() => {
    const viewport = window.visualViewport;
    const fit = (): void => {
      root.style.setProperty('--visible-height', `${viewport?.height ?? innerHeight}px`);
      document.querySelector('input:focus, textarea:focus')?.scrollIntoView({ block: 'nearest' });
    };
    viewport?.addEventListener('resize', fit);
    return () => viewport?.removeEventListener('resize', fit);
  });
}
