import { mount } from 'svelte';
import { setLanguage } from '../i18n/messages.svelte';
import { guardDoubleTaps } from '../shell/double-tap';
import '../styles/index.css';
import Guest from './Guest.svelte';

guardDoubleTaps();
await setLanguage(null);
mount(Guest, { target: document.body });
