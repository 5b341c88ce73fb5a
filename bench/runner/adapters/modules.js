// Loads a file and its local modules as Node does, but from copies and into any context. Each
// Loader has modules of its own, so nothing that they keep outlives it.
'use strict';

const Module = require('module');
const {dirname} = require('path');
const {fileURLToPath, pathToFileURL, URL} = require('url');
const vm = require('vm');
const {isCopyable} = require('./copies.js');

const PARAMETERS = [ 'exports', 'require', 'module', '__filename', '__dirname' ];
const STRICT = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*['"]use strict['"]/;
const MODULE_SYNTAX = /\bimport\b|'export'|await is only valid/;

/** A file's text, and what is known of it. `prologue` runs first, and can use `__pivot`. */
class Source
{
    constructor(file, text, type, prologue = '')
    {
        Object.assign(this, {file, prologue, text : text.replace(/^#!/, '//')});
        this.isModule = type === 'module';
        try {
            if (!this.isModule)
                vm.compileFunction(this.text, PARAMETERS, {filename : file});
        } catch (error) {
            if (type || !MODULE_SYNTAX.test(error.message))
                throw error;
            this.isModule = true;
        }
    }

    /** The text becomes the body of a function. A new context reaches its own Infinity slowly. */
    script()
    {
        const start = `(Infinity => function (${PARAMETERS}, __pivot) {${
            STRICT.test(this.text) ? '"use strict";' : ''}`;
        this.compiled =
            this.compiled || new vm.Script(`${start}${this.prologue}\n${this.text}\n})(1 / 0)`,
                                           {filename : this.file, lineOffset : -1});
        return this.compiled;
    }
}

/** Node's own `import`, as if it stood in that file. */
function importFrom(file, name)
{
    const importer = new Module(file);
    importer._compile('module.exports = name => import(name);', file);
    return importer.exports(name);
}

const sources = new Map();

class Loader
{
    /** With no `context`, it loads into the main one. */
    constructor(copies, context)
    {
        Object.assign(this, {copies, context, scripts : new Map(), modules : new Map()});
        this.parse = this.evaluate(new vm.Script('JSON.parse'));
        this.sharesState = false; // with other loaders, through a local module that Node has loaded
    }

    evaluate(script)
    {
        return this.context ? script.runInContext(this.context) : script.runInThisContext();
    }

    source(file)
    {
        if (!sources.has(file))
            sources.set(file, new Source(file, this.copies.textOf(file), this.copies.typeOf(file)));
        return sources.get(file);
    }

    /** The `module` of a CommonJS file, which is known before the file runs. */
    addScript(file)
    {
        const module =
            {id : file, filename : file, exports : this.parse('{}'), parent : require.main};
        this.scripts.set(file, module);
        return module;
    }

    runScript(source, module, hooks)
    {
        const ownRequire = name =>
            this.require(this.copies.resolve(name, source.file), source.file);
        module.require = Object.assign(ownRequire, Module.createRequire(source.file));
        this.evaluate(source.script())
            .call(module.exports, module.exports, ownRequire, module, source.file,
                  dirname(source.file), hooks);
    }

    require(file, from)
    {
        if (this.scripts.has(file))
            return this.scripts.get(file).exports;
        const isJson = file.endsWith('.json');
        if (!isCopyable(file) || (!isJson && this.source(file).isModule)) {
            this.sharesState = this.sharesState || isCopyable(file);
            return Module.createRequire(from)(file);
        }
        const module = this.addScript(file);
        try {
            if (isJson)
                module.exports = this.parse(this.copies.textOf(file));
            else
                this.runScript(this.source(file), module);
        } catch (error) {
            this.scripts.delete(file);
            throw error;
        }
        return module.exports;
    }

    addModule(source, hooks)
    {
        const url = pathToFileURL(source.file).href;
        const prologue = source.prologue && `const __pivot = import.meta.hooks;${source.prologue}`;
        const module = new vm.SourceTextModule(prologue + source.text, {
            context : this.context,
            identifier : source.file,
            initializeImportMeta : meta => Object.assign(
                meta, {url, hooks, filename : source.file, dirname : dirname(source.file)}),
            importModuleDynamically : async name => {
                const imported = await this.import(name, source.file);
                await this.runModule(imported);
                return imported;
            }
        });
        this.modules.set(source.file, module);
        return module;
    }

    async runModule(module)
    {
        if (module.status === 'unlinked')
            await module.link((name, from) => this.import(name, from.identifier));
        await module.evaluate();
    }

    wrap(exports)
    {
        const names = Object.keys(exports);
        return new vm.SyntheticModule(names, function() {
            for (const name of names)
                this.setExport(name, exports[name]);
        }, {context : this.context});
    }

    async import(name, from)
    {
        const file = /^(\.{0,2}\/|file:)/.test(name)
                         ? fileURLToPath(new URL(name, pathToFileURL(from)))
                         : '';
        let exports;
        if (this.modules.has(file))
            return this.modules.get(file);
        if (!isCopyable(file)) {
            exports = await importFrom(from, name);
        } else if (!file.endsWith('.json') && this.source(file).isModule) {
            return this.addModule(this.source(file));
        } else {
            const whole = this.require(file, from);
            exports = {...whole, default : whole};
        }
        return this.wrap(exports);
    }
}

module.exports = {
    Loader,
    Source
};
