import { mount } from 'svelte';
import App from './App.svelte';
import { announce, hidesInsets, mutesLiveRegions } from './gateway';
import { setLanguage } from './i18n/messages.svelte';
import { guardDoubleTaps } from './shell/double-tap';
import { relayLiveRegions } from './shell/live-regions';
import { app } from './state/app.svelte';
import { navigation } from './state/navigation.svelte';
import './styles/index.css';

if (hidesInsets) document.documentElement.dataset.insets = 'guessed';
if (mutesLiveRegions) relayLiveRegions(announce);
guardDoubleTaps();
await app.connect();
await setLanguage(app.snapshot.settings.language);
const { game, online } = app.snapshot;
navigation.start(online.seated ? 'online' : game ? 'game' : 'home');
mount(App, { target: document.body });
