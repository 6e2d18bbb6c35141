import { setRuntime, type Runtime } from './gateway';
import { setLanguage } from './i18n/messages.svelte';
import { guardDoubleTaps } from './shell/double-tap';
import { app } from './state/app.svelte';
import { navigation } from './state/navigation.svelte';

/** Does all that must be done before `App` is mounted. */
export async function start(runtime: Runtime): Promise<void> {
  setRuntime(runtime);
  guardDoubleTaps();
  await app.connect();
  await setLanguage(app.snapshot.settings.language);
  const { game, online, study } = app.snapshot;
  navigation.start(
    online.seated || online.following ? 'online' : study.opened ? 'study' : game ? 'game' : 'home',
  );
}
