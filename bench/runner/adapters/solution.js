// Loads a JavaScript file, finds its `solution`, and puts its errors into words.
'use strict';

const {spawnSync} = require('child_process');
const fs = require('fs');
const util = require('util');
const {Source} = require('./modules.js');

/** A fault, in the words of the protocol. */
class Fault extends Error
{
}

class Exit extends Error
{
}

process.exit =
    code => { throw new Exit(`no-answer it called exit(${code || 0}) and never returned`); };

/** Korean editors save as CP949, often without declaring it. */
function decode(bytes)
{
    for (const encoding of ['utf-8', 'euc-kr']) {
        try {
            return new util.TextDecoder(encoding, {fatal : true}).decode(bytes);
        } catch {
            // Try the next.
        }
    }
    return bytes.toString('latin1'); // comments and strings survive, and that is enough
}

/** For the errors that a right solution gets from an old Node. */
const OLD_NODE =
    parseInt(process.versions.node, 10) >= 16
        ? ''
        : `\nThis is Node.js ${
              process.versions.node}, which lacks newer JavaScript such as at() and ??=.`;

// The prologue shows us `solution` however that is declared.
const FIND = '__pivot.find = () => solution;';

// A file that reads input would go on to solve a board that it never read. There, a stand-in takes
// the place of the solution until the file has loaded.
const STAND_IN =
    'try { solution = __pivot.guard(solution); } catch {} __pivot.restore = real => { solution = real; };';

/** A function in a variable is not hoisted, so its stand-in goes in where it is declared. */
const withStandIn = text =>
    text.replace(/^(export +)?(?:const|let|var) +solution *=(?=\s*(?:function\b|\(|\w+\s*=>))/m,
                 '$1var solution = __pivot.standIn, __pivot_real = __pivot.real =');

class SolutionFile
{
    constructor(path, text, type, readsInput)
    {
        Object.assign(this, {path, text, readsInput});
        try {
            this.source = new Source(path, readsInput ? withStandIn(text) : text, type,
                                     FIND + (readsInput ? STAND_IN : ''));
        } catch (error) {
            throw this.syntaxFault(error.stack);
        }
    }

    syntaxFault(message)
    {
        return new Fault(`build-error ${String(message).split(/\n +at /)[0]}${OLD_NODE}`);
    }

    /** Only Node's own check gives the line of a syntax error in an ES module. */
    moduleSyntaxFault(error)
    {
        const {stderr} = spawnSync(process.execPath, [ '--input-type=module', '--check' ],
                                   {input : this.text, encoding : 'utf8'});
        return this.syntaxFault(
            /SyntaxError/.test(stderr) ? stderr.replace(/^\S*\[stdin\]/m, () => this.path) : error);
    }

    /** The last line of the file that the exception passed through, or 0. */
    lineOf(error)
    {
        const stack = String((error && error.stack) || ''), place = stack.indexOf(`${this.path}:`);
        return place < 0 ? 0 : parseInt(stack.slice(place + this.path.length + 1), 10);
    }

    describe(error)
    {
        const number = this.lineOf(error), line = this.text.split('\n')[number - 1];
        const words = error && error.stack ? String(error) : `it threw ${util.inspect(error)}`;
        return words.slice(0, 400) +
               (line ? `\nat line ${number}: ${line.trim().slice(0, 200)}` : '') +
               (/is not a function|structuredClone/.test(words) ? OLD_NODE : '');
    }

    /**
     * Whether the error comes from a program around the solution, which exits or lacks its input.
     */
    excuses(error)
    {
        return error instanceof Exit ||
               (this.readsInput && !/is not defined|Cannot find/.test(String(error)));
    }

    /** Runs the top level. `stoppedBy` is the error that ended it early, if one did. */
    async run(loader, hooks)
    {
        let module;
        try {
            module = this.source.isModule ? loader.addModule(this.source, hooks)
                                          : loader.addScript(this.path);
        } catch (error) {
            throw this.moduleSyntaxFault(error);
        }
        const exports = () => this.source.isModule ? module.namespace : module.exports;
        try {
            if (this.source.isModule)
                await loader.runModule(module);
            else
                loader.runScript(this.source, module, hooks);
            return {exports};
        } catch (error) {
            return {exports, stoppedBy : error || new Error(String(error))};
        }
    }

    async load(loader)
    {
        let loading = true;
        const hooks = {
            standIn : (...values) => loading ? undefined : hooks.real(...values),
            guard(found) {
                hooks.real = found;
                return found && hooks.standIn;
            }
        };
        const {exports, stoppedBy} = await this.run(loader, hooks);
        loading = false;
        if (stoppedBy && !this.excuses(stoppedBy))
            throw Object.assign(
                new Fault(`build-error the file fails while it loads: ${this.describe(stoppedBy)}`),
                {stoppedBy});

        for (const find
                 of [hooks.find, () => exports().solution, () => exports().default, exports]) {
            let solution;
            try {
                solution = find();
            } catch {
                continue; // it is not declared, or the top level did not get that far
            }
            if (solution === hooks.standIn)
                hooks.restore(solution = hooks.real);
            if (typeof solution === 'function')
                return {solution, loader, stoppedBy};
        }
        throw new Fault('build-error it defines no function `solution`' +
                        (stoppedBy ? `\nwhile loading, ${this.describe(stoppedBy)}` : ''));
    }
}

/** FOLDER has the file's copy, and a mark if the file reads input. */
function openCopy(path, folder, copies)
{
    let type;
    try {
        type = copies.typeOf(path);
    } catch (error) {
        throw new Fault(`build-error its package.json cannot be read: ${error.message}`);
    }
    return new SolutionFile(path, decode(fs.readFileSync(`${folder}/source`)), type,
                            fs.existsSync(`${folder}/reads-input`));
}

module.exports = {
    Exit,
    Fault,
    SolutionFile,
    openCopy
};
