/* The page of pivot check in a browser: node check_page_test.js FOLDER AUTHOR [SCREENSHOTS]
 * tests/full/check-page fills the folder. */
/* eslint-env browser, es2020 */
'use strict';

const assert = require('assert').strict;
const {spawnSync} = require('child_process');
const fs = require('fs');
const {after, before, test} = require('node:test');
const {Tab} = require('./chromium');

const [folder, author, screenshots] = process.argv.slice(2);
const SCREENS = {
    light : {},
    dark : {scheme : 'dark'},
    phone : {width : 390}
};

let tab;
before(async () => { tab = await Tab.start(`${folder}/profile`); });
after(() => tab.close());

const open = screen => tab.open(`${folder}/page/index.html`, screen);
const texts = selector =>
    tab.ask(s => [...document.querySelectorAll(s)].map(e => e.textContent), selector);

for (const [name, screen] of Object.entries(SCREENS)) {
    test(`${name}: silent, offline and within the screen, with every board drawn`, async () => {
        await open(screen);
        if (screenshots)
            fs.writeFileSync(`${screenshots}/check-${name}.png`, await tab.screenshot());
        const seen =
            await tab.ask(() => ({
                              width : document.documentElement.scrollWidth,
                              tables : [...document.querySelectorAll('.scroll') ].map(
                                  e => e.scrollWidth - e.clientWidth),
                              boards : [...document.querySelectorAll('figure svg[role=img]') ].map(
                                  e => e.clientWidth > 200)
                          }));
        assert.ok(seen.width <= (screen.width || 1200), `it is ${seen.width} wide`);
        assert.deepEqual(seen.tables, [ 0 ]);
        assert.deepEqual(seen.boards, [ true, true, true ]);
        assert.deepEqual([...tab.requests.slice(1), ...tab.complaints ], []);
    });
}

test('names and printed output stay text', async () => {
    await open();
    assert.ok((await texts('h2')).includes(`${author}/solution.py`));
    assert.ok((await texts('pre.output')).some(text => text.startsWith('<script><script>')));
    assert.deepEqual(await texts('img, script'), []);
});

test('a link leads to its failure', async () => {
    await open(SCREENS.phone);
    await tab.click('nav a:last-child');
    assert.deepEqual(await texts(':target h2'), await texts('nav a:last-child'));
});

test('each replay command, pasted into a shell, gives the same verdict', async () => {
    await open();
    const failures = await tab.ask(
        () => [...document.querySelectorAll('.replay')].map(
            e => [e.innerText, e.closest('section').querySelector('.bad').textContent]));
    assert.equal(failures.length, 3);
    for (const [command, verdict] of failures) {
        const ran = spawnSync('sh', [ '-c', `${command} --json --no-shrink` ], {cwd : folder});
        assert.equal(JSON.parse(ran.stdout).verdict, verdict);
    }
});
