// prepare.js FILE FOLDER: copies the local modules and tries the top level (toolchains/script.c).
'use strict';

const {spawnSync} = require('child_process');
const fs = require('fs');
const {isCopyable, isLocal, useCopies} = require('./copies.js');

const [path, folder] = process.argv.slice(2);
const copies = useCopies(folder), seen = new Set();
const report = (key, value) => fs.writeSync(1, `${key} ${value}\0`);

function copyImports(file, text)
{
    for (const [, call, name] of text.matchAll(
             /\b(require\s*\(|from|import\s*\(?)\s*['"]([^'"\n]+)['"]/g)) {
        let found, isModule;
        try {
            found = copies.resolve(name, file);
            isModule = isLocal(found) && (copies.typeOf(found) === 'module' ||
                                          /^\s*export\b/m.test(copies.textOf(found)));
        } catch {
            continue; // it is reported if the module is really required
        }
        if (!isLocal(found) || seen.has(found))
            continue;
        seen.add(found);
        // Only Node itself can `require` an ES module.
        report(isCopyable(found) && !(isModule && call.startsWith('require')) ? 'copied'
                                                                              : 'uncopied',
               found);
        copyImports(found, copies.textOf(found));
    }
}

if (parseInt(process.versions.node, 10) < 12) {
    fs.writeSync(2, `This is Node.js ${process.versions.node}.`);
    process.exit(1);
}
report('\0program', process.execPath);
copyImports(path, fs.readFileSync(`${folder}/source`, 'utf8'));

// Only running it shows all that it requires, and what is skipped. A fault shows again later.
const {output} = spawnSync(process.execPath,
                           [...process.execArgv, `${__dirname}/runner.js`, path, folder, 'load' ], {
                               cwd : folder,
                               stdio : [ 'ignore', 'ignore', 'ignore', 'pipe' ],
                               timeout : 5000,
                               killSignal : 'SIGKILL'
                           });
if (output && output[3].length > 0)
    report('remark', output[3]);

report('ready', `Node.js ${process.versions.node}`);
process.argv[4] = 'test';
require('./runner.js'); // it exits, with a failure if it does not work here
