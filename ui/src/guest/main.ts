import { mount } from 'svelte';
import { setLanguage } from '../i18n/messages.svelte';
import '../styles/index.css';
import Guest from './Guest.svelte';

await setLanguage(null);
mount(Guest, { target: document.body });
