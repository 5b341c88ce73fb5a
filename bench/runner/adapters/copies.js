// Makes `require` load local modules from copies, so that editing them during a run changes
// nothing.
//
// The copies are lines in one file that all processes of the run share. Whoever first needs a
// module appends it, and the first line wins.
'use strict';

const fs = require('fs');
const Module = require('module');

const isLocal = file => file.startsWith('/') && !file.includes('/node_modules/');

/** Node reads ES modules and add-ons by itself, so they cannot be replaced by a copy. */
const isCopyable = (file, text) =>
    !/\.(mjs|node)$/.test(file) && !/^\s*(import[\s{*]+[\w'"{*]|export[\s{*])/m.test(text);

/** Returns the function that gives a local file's text. */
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
    const textOf = file =>
        remembered(file, () => fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, ''));

    const resolve = Module._resolveFilename, loadScript = Module._extensions['.js'];
    Module._resolveFilename = (request, parent, ...rest) => {
        const find = () => resolve.call(Module, request, parent, ...rest);
        const from = (parent && parent.filename) || '';
        return isLocal(from) ? remembered(`${from}\0${request}`, find) : find();
    };
    Module._extensions['.js'] = (loaded, file) => isLocal(file) && isCopyable(file, textOf(file))
                                                      ? loaded._compile(textOf(file), file)
                                                      : loadScript(loaded, file);
    Module._extensions['.json'] = (loaded, file) => { loaded.exports = JSON.parse(textOf(file)); };
    return textOf;
}

module.exports = {
    isCopyable,
    isLocal,
    useCopies
};
