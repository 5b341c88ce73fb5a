// prepare.js FILE FOLDER: copies the local modules (contestants/script.c).
'use strict';

const fs = require('fs');
const {createRequire} = require('module');
const {isCopyable, isLocal, useCopies} = require('./copies.js');

const [path, folder] = process.argv.slice(2);
const textOf = useCopies(folder), seen = new Set();
const report = (key, value) => fs.writeSync(1, `${key} ${value}\0`);
let computesNames = false;

function copyImports(file, text, copyable)
{
    computesNames = computesNames || /\brequire\s*\((?!\s*(['"])[^'"]*\1\s*\))/.test(text);
    for (const [, name] of text.matchAll(/\b(?:require\s*\(|from|import)\s*['"]([^'"\n]+)['"]/g)) {
        let found;
        try {
            found = createRequire(file).resolve(name);
        } catch {
            continue; // it is reported if the module is really required
        }
        if (!isLocal(found) || seen.has(found))
            continue;
        seen.add(found);
        const copied = copyable && isCopyable(found, textOf(found));
        report(copied ? 'copied' : 'uncopied', found);
        copyImports(found, textOf(found), copied);
    }
}

if (parseInt(process.versions.node, 10) < 12) {
    fs.writeSync(2, `This is Node.js ${process.versions.node}.`);
    process.exit(1);
}
report('\0program', process.execPath);
copyImports(path, fs.readFileSync(`${folder}/source`, 'utf8'), true);
if (computesNames) // only running the top level shows what it requires
    require('child_process')
        .spawnSync(process.execPath, [ `${__dirname}/runner.js`, path, folder, 'load' ],
                   {cwd : folder, stdio : 'ignore', timeout : 5000, killSignal : 'SIGKILL'});
report('ready', `Node.js ${process.versions.node}`);
process.argv[4] = 'test';
require('./runner.js'); // it exits, with a failure if it does not work here
