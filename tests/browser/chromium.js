/* One tab of headless Chromium, driven through the DevTools protocol on a pair of pipes. */
/* global document */
'use strict';

const {spawn} = require('child_process');
const {once} = require('events');
const {pathToFileURL} = require('url');

const FLAGS = [
    '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync',
    '--disable-background-networking', '--disable-component-update', '--remote-debugging-pipe',
    '--host-resolver-rules=MAP * ~NOTFOUND', '--hide-scrollbars'
];

class Tab
{
    static async start(profile)
    {
        const tab = new Tab(profile);
        const {targetId} = await tab.send('Target.createTarget', {url : 'about:blank'});
        tab.session =
            (await tab.send('Target.attachToTarget', {targetId, flatten : true})).sessionId;
        for (const domain of ['Page', 'Network', 'Runtime', 'Log'])
            await tab.send(`${domain}.enable`);
        return tab;
    }

    constructor(profile)
    {
        const asRoot = process.getuid() === 0 ? [ '--no-sandbox' ] : []; // or it will not start
        this.child = spawn('chromium', [...FLAGS, ...asRoot, `--user-data-dir=${profile}` ],
                           {stdio : [ 'ignore', 'ignore', 'ignore', 'pipe', 'pipe' ]});
        this.waiting = [];
        this.requests = [];
        this.complaints = [];
        let pending = '';
        this.child.stdio[4].setEncoding('utf8').on('data', text => {
            const messages = (pending + text).split('\0');
            pending = messages.pop();
            messages.forEach(message => this.receive(JSON.parse(message)));
        });
        this.child.on('exit', () => this.waiting.forEach(
                                  call => call.reject(new Error('Chromium has ended'))));
    }

    receive({id, error, result, method, params})
    {
        if (error)
            this.waiting[id].reject(new Error(error.message));
        else if (result)
            this.waiting[id].resolve(result);
        else if (method === 'Network.requestWillBeSent')
            this.requests.push(params.request.url);
        else if (method === 'Log.entryAdded' || method === 'Runtime.exceptionThrown')
            this.complaints.push(JSON.stringify(params));
        else if (method === 'Page.loadEventFired' && this.loaded)
            this.loaded();
    }

    send(method, params = {})
    {
        return new Promise((resolve, reject) => {
            const id = this.waiting.push({resolve, reject}) - 1;
            this.child.stdio[3].write(
                `${JSON.stringify({id, method, params, sessionId : this.session})}\0`);
        });
    }

    async open(path, {width = 1200, scheme = 'light', media = 'screen'} = {})
    {
        await this.send('Emulation.setDeviceMetricsOverride',
                        {width, height : 800, deviceScaleFactor : 1, mobile : width < 600});
        await this.send('Emulation.setTouchEmulationEnabled', {enabled : width < 600});
        await this.send('Emulation.setEmulatedMedia',
                        {media, features : [ {name : 'prefers-color-scheme', value : scheme} ]});
        this.requests = [];
        this.complaints = [];
        const loaded = new Promise(resolve => this.loaded = resolve);
        await this.send('Page.navigate', {url : pathToFileURL(path).href});
        await loaded;
    }

    /* Runs a function inside the page. */
    async ask(question, ...values)
    {
        const {result, exceptionDetails} = await this.send(
            'Runtime.evaluate',
            {expression : `(${question})(...${JSON.stringify(values)})`, returnByValue : true});
        if (exceptionDetails)
            throw new Error(result.description);
        return result.value;
    }

    /* Scrolls to the element, and returns where its middle is. */
    middleOf(selector)
    {
        return this.ask(selector => {
            const element = document.querySelector(selector);
            element.scrollIntoView({block : 'center', inline : 'center'});
            const box = element.getBoundingClientRect();
            return {x : box.x + box.width / 2, y : box.y + box.height / 2};
        }, selector);
    }

    async click(selector)
    {
        const at = await this.middleOf(selector);
        for (const type of ['mousePressed', 'mouseReleased'])
            await this.send('Input.dispatchMouseEvent',
                            {type, button : 'left', clickCount : 1, ...at});
    }

    async hover(selector)
    {
        await this.send('Input.dispatchMouseEvent',
                        {type : 'mouseMoved', ...await this.middleOf(selector)});
    }

    async tap(selector)
    {
        const touchPoints = [ await this.middleOf(selector) ];
        await this.ask(() => {
            document.tapped = new Promise(done => document.addEventListener('click', done));
        });
        await this.send('Input.dispatchTouchEvent', {type : 'touchStart', touchPoints});
        await this.send('Input.dispatchTouchEvent', {type : 'touchEnd', touchPoints : []});
        await this.send('Runtime.evaluate', {expression : 'document.tapped', awaitPromise : true});
    }

    async print()
    {
        return Buffer.from((await this.send('Page.printToPDF')).data, 'base64');
    }

    async screenshot()
    {
        const {cssContentSize} = await this.send('Page.getLayoutMetrics');
        const {data} =
            await this.send('Page.captureScreenshot',
                            {captureBeyondViewport : true, clip : {...cssContentSize, scale : 1}});
        return Buffer.from(data, 'base64');
    }

    async close()
    {
        if (this.child.exitCode === null && this.child.kill())
            await once(this.child, 'exit');
    }
}

module.exports = {Tab};
