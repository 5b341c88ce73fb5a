// Gives the texts of local modules from copies, so that editing them during a run changes nothing.
//
// The copies are lines in one file that all processes of the run share. Whoever first needs a
// module appends it, and the first line wins.
'use strict';

const fs = require('fs');
const {createRequire} = require('module');
const {basename, dirname, extname} = require('path');

/** Installed packages and add-ons are left to Node. */
const isLocal = file => file.startsWith('/') && !file.includes('/node_modules/');
const isCopyable = file => isLocal(file) && !file.endsWith('.node');

/** `module`, `commonjs`, or nothing if the file's syntax decides. */
function declaredType(file)
{
    if (extname(file) !== '.js')
        return {'.mjs' : 'module', '.cjs' : 'commonjs'}[extname(file)] || '';
    for (let folder = dirname(file); basename(folder) !== 'node_modules';
         folder = dirname(folder)) {
        if (fs.existsSync(`${folder}/package.json`))
            return JSON.parse(readText(`${folder}/package.json`)).type || '';
        if (folder === '/')
            break;
    }
    return '';
}

const readText = file => fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');

function useCopies(folder)
{
    const store = `${folder}/modules`, known = new Map();
    function remembered(key, find)
    {
        if (!known.has(key))
            for (const line of fs.readFileSync(store, 'utf8').split('\n').slice(0, -1).reverse())
                known.set(...JSON.parse(line));
        if (known.has(key))
            return known.get(key);
        fs.appendFileSync(store, JSON.stringify([ key, find() ]) + '\n');
        return remembered(key, find);
    }
    return {
        textOf : file => remembered(file, () => readText(file)),
        typeOf : file => remembered(`${file}\0`, () => declaredType(file)),
        resolve : (name, from) =>
            remembered(`${from}\0${name}`, () => createRequire(from).resolve(name))
    };
}

module.exports = {
    isCopyable,
    isLocal,
    useCopies
};
