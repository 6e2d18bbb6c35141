// A whole game by message between two tabs, for any build of the app.
import assert from 'node:assert/strict';

/** Takes the link from the dialog that is sending it, and closes that. */
export async function takeLink(tab) {
  await tab.see('dialog[open] [data-handover="copied"]');
  const [link] = await tab.texts('[data-message-link]');
  await tab.act('done');
  await tab.gone('dialog[open]');
  return link;
}

/** Hands `link` to `tab` as someone would who copied the whole message. */
export async function paste(tab, link) {
  if (!(await tab.count('[data-action="paste-link"]'))) await tab.go('online');
  await tab.act('paste-link');
  await tab.see('dialog[open]');
  await tab.set('link', `[12:01] Your move! ${link}.`);
  await tab.act('open-link');
  await tab.gone('dialog[open]');
}

/** Starts four in a row as Ann, who moves first. */
export async function invite(tab) {
  await tab.go('online');
  await tab.act('invite-by-message');
  await tab.see('dialog[open]');
  await tab.set('name', 'Ann');
  await tab.act('start');
  await tab.see('[data-message-stage="move"]');
  await tab.gone('dialog[open]');
}

/** `deliver(tab, link)` opens a link in a tab. Gives every link, in order. */
export async function finishByLinks(ann, bo, deliver = paste) {
  await invite(ann);
  await ann.play('7');
  await ann.act('undo');
  await ann.expectStones(0);

  const links = [];
  for (const [index, column] of [...'1212121'].entries()) {
    const [mover, friend] = index % 2 ? [bo, ann] : [ann, bo];
    await mover.play(column);
    await mover.act('send');
    if (index === 1) {
      // Bo is asked for a name with his first link.
      await bo.see('dialog[open] [name="name"]');
      await bo.set('name', 'Bo');
      await bo.act('share');
    }
    links.push(await takeLink(mover));
    await deliver(friend, links[index]);
    await friend.expectStones(index + 1);
  }

  for (const tab of [ann, bo]) {
    await tab.see('[data-message-stage="over"]');
    await tab.expectStatus('first-won');
    assert.deepEqual(await tab.texts('.player bdi'), ['Ann', 'Bo']);
  }
  await bo.see('[data-result="loss"]');
  return links;
}
