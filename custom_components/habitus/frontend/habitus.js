var F5=Object.defineProperty;var b0=Object.getOwnPropertyDescriptor;var l=(e,H,C)=>()=>{if(C)throw C[0];try{return e&&(H=e(e=0)),H}catch(V){throw C=[V],V}};var E5=(e,H)=>{for(var C in H)F5(e,C,{get:H[C],enumerable:!0})};var m=(e,H,C,V)=>{for(var L=V>1?void 0:V?b0(H,C):H,M=e.length-1,r;M>=0;M--)(r=e[M])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&F5(H,C,L),L};var c2,S2,H5,D5,r2,_5,u,$5,V5,L5=l(()=>{c2=globalThis,S2=c2.ShadowRoot&&(c2.ShadyCSS===void 0||c2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,H5=Symbol(),D5=new WeakMap,r2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==H5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(S2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=D5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&D5.set(C,H))}return H}toString(){return this.cssText}},_5=e=>new r2(typeof e=="string"?e:e+"",void 0,H5),u=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,M)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[M+1],e[0]);return new r2(C,e,H5)},$5=(e,H)=>{if(S2)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=c2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},V5=S2?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return _5(C)})(e):e});var k0,w0,y0,B0,P0,T0,h2,N5,R0,F0,t2,i2,g2,W5,M1,o2=l(()=>{L5();L5();({is:k0,defineProperty:w0,getOwnPropertyDescriptor:y0,getOwnPropertyNames:B0,getOwnPropertySymbols:P0,getPrototypeOf:T0}=Object),h2=globalThis,N5=h2.trustedTypes,R0=N5?N5.emptyScript:"",F0=h2.reactiveElementPolyfillSupport,t2=(e,H)=>e,i2={toAttribute(e,H){switch(H){case Boolean:e=e?R0:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},g2=(e,H)=>!k0(e,H),W5={attribute:!0,type:String,converter:i2,reflect:!1,useDefault:!1,hasChanged:g2};Symbol.metadata??=Symbol("metadata"),h2.litPropertyMetadata??=new WeakMap;M1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=W5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&w0(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:M}=y0(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let i=L?.call(this);M?.call(this,r),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??W5}static _$Ei(){if(this.hasOwnProperty(t2("elementProperties")))return;let H=T0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(t2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(t2("properties"))){let C=this.properties,V=[...B0(C),...P0(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(V5(L))}else H!==void 0&&C.push(V5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return $5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let M=(V.converter?.toAttribute!==void 0?V.converter:i2).toAttribute(C,V.type);this._$Em=H,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let M=V.getPropertyOptions(L),r=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:i2;this._$Em=L;let i=r.fromAttribute(C,M.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,M){if(H!==void 0){let r=this.constructor;if(L===!1&&(M=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??g2)(M,C)||V.useDefault&&V.reflect&&M===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:M},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),M!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,M]of V){let{wrapped:r}=M,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,M,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};M1.elementStyles=[],M1.shadowRootOptions={mode:"open"},M1[t2("elementProperties")]=new Map,M1[t2("finalized")]=new Map,F0?.({ReactiveElement:M1}),(h2.reactiveElementVersions??=[]).push("2.1.2")});function Y5(e,H){if(!i5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return I5!==void 0?I5.createHTML(H):H}function g1(e,H,C=e,V){if(H===R)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,M=n2(H)?void 0:H._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=g1(e,L._$AS(e,H.values),L,V)),H}var M5,z5,f2,I5,r5,r1,t5,E0,h1,A2,n2,i5,K5,e5,a2,j5,U5,c1,G5,Q5,J5,o5,a,w7,y7,R,n,q5,S1,X5,d2,O2,E1,f1,b2,k2,w2,y2,C3,D0,H3,t1=l(()=>{M5=globalThis,z5=e=>e,f2=M5.trustedTypes,I5=f2?f2.createPolicy("lit-html",{createHTML:e=>e}):void 0,r5="$lit$",r1=`lit$${Math.random().toFixed(9).slice(2)}$`,t5="?"+r1,E0=`<${t5}>`,h1=document,A2=()=>h1.createComment(""),n2=e=>e===null||typeof e!="object"&&typeof e!="function",i5=Array.isArray,K5=e=>i5(e)||typeof e?.[Symbol.iterator]=="function",e5=`[ 	
\f\r]`,a2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,j5=/-->/g,U5=/>/g,c1=RegExp(`>|${e5}(?:([^\\s"'>=/]+)(${e5}*=${e5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),G5=/'/g,Q5=/"/g,J5=/^(?:script|style|textarea|title)$/i,o5=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),a=o5(1),w7=o5(2),y7=o5(3),R=Symbol.for("lit-noChange"),n=Symbol.for("lit-nothing"),q5=new WeakMap,S1=h1.createTreeWalker(h1,129);X5=(e,H)=>{let C=e.length-1,V=[],L,M=H===2?"<svg>":H===3?"<math>":"",r=a2;for(let i=0;i<C;i++){let o=e[i],A,p,d=-1,s=0;for(;s<o.length&&(r.lastIndex=s,p=r.exec(o),p!==null);)s=r.lastIndex,r===a2?p[1]==="!--"?r=j5:p[1]!==void 0?r=U5:p[2]!==void 0?(J5.test(p[2])&&(L=RegExp("</"+p[2],"g")),r=c1):p[3]!==void 0&&(r=c1):r===c1?p[0]===">"?(r=L??a2,d=-1):p[1]===void 0?d=-2:(d=r.lastIndex-p[2].length,A=p[1],r=p[3]===void 0?c1:p[3]==='"'?Q5:G5):r===Q5||r===G5?r=c1:r===j5||r===U5?r=a2:(r=c1,L=void 0);let v=r===c1&&e[i+1].startsWith("/>")?" ":"";M+=r===a2?o+E0:d>=0?(V.push(A),o.slice(0,d)+r5+o.slice(d)+r1+v):o+r1+(d===-2?i:v)}return[Y5(e,M+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},d2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let M=0,r=0,i=H.length-1,o=this.parts,[A,p]=X5(H,C);if(this.el=e.createElement(A,V),S1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=S1.nextNode())!==null&&o.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(r5)){let s=p[r++],v=L.getAttribute(d).split(r1),g=/([.?@])?(.*)/.exec(s);o.push({type:1,index:M,name:g[2],strings:v,ctor:g[1]==="."?b2:g[1]==="?"?k2:g[1]==="@"?w2:f1}),L.removeAttribute(d)}else d.startsWith(r1)&&(o.push({type:6,index:M}),L.removeAttribute(d));if(J5.test(L.tagName)){let d=L.textContent.split(r1),s=d.length-1;if(s>0){L.textContent=f2?f2.emptyScript:"";for(let v=0;v<s;v++)L.append(d[v],A2()),S1.nextNode(),o.push({type:2,index:++M});L.append(d[s],A2())}}}else if(L.nodeType===8)if(L.data===t5)o.push({type:2,index:M});else{let d=-1;for(;(d=L.data.indexOf(r1,d+1))!==-1;)o.push({type:7,index:M}),d+=r1.length-1}M++}}static createElement(H,C){let V=h1.createElement("template");return V.innerHTML=H,V}};O2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??h1).importNode(C,!0);S1.currentNode=L;let M=S1.nextNode(),r=0,i=0,o=V[0];for(;o!==void 0;){if(r===o.index){let A;o.type===2?A=new E1(M,M.nextSibling,this,H):o.type===1?A=new o.ctor(M,o.name,o.strings,this,H):o.type===6&&(A=new y2(M,this,H)),this._$AV.push(A),o=V[++i]}r!==o?.index&&(M=S1.nextNode(),r++)}return S1.currentNode=h1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},E1=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=n,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=g1(this,H,C),n2(H)?H===n||H==null||H===""?(this._$AH!==n&&this._$AR(),this._$AH=n):H!==this._$AH&&H!==R&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):K5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==n&&n2(this._$AH)?this._$AA.nextSibling.data=H:this.T(h1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=d2.createElement(Y5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let M=new O2(L,this),r=M.u(this.options);M.p(C),this.T(r),this._$AH=M}}_$AC(H){let C=q5.get(H.strings);return C===void 0&&q5.set(H.strings,C=new d2(H)),C}k(H){i5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let M of H)L===C.length?C.push(V=new e(this.O(A2()),this.O(A2()),this,this.options)):V=C[L],V._$AI(M),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=z5(H).nextSibling;z5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},f1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,M){this.type=1,this._$AH=n,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=M,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=n}_$AI(H,C=this,V,L){let M=this.strings,r=!1;if(M===void 0)H=g1(this,H,C,0),r=!n2(H)||H!==this._$AH&&H!==R,r&&(this._$AH=H);else{let i=H,o,A;for(H=M[0],o=0;o<M.length-1;o++)A=g1(this,i[V+o],C,o),A===R&&(A=this._$AH[o]),r||=!n2(A)||A!==this._$AH[o],A===n?H=n:H!==n&&(H+=(A??"")+M[o+1]),this._$AH[o]=A}r&&!L&&this.j(H)}j(H){H===n?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},b2=class extends f1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===n?void 0:H}},k2=class extends f1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==n)}},w2=class extends f1{constructor(H,C,V,L,M){super(H,C,V,L,M),this.type=5}_$AI(H,C=this){if((H=g1(this,H,C,0)??n)===R)return;let V=this._$AH,L=H===n&&V!==n||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,M=H!==n&&(V===n||L);L&&this.element.removeEventListener(this.name,this,V),M&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},y2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){g1(this,H)}},C3={M:r5,P:r1,A:t5,C:1,L:X5,R:O2,D:K5,V:g1,I:E1,H:f1,N:k2,U:w2,B:b2,F:y2},D0=M5.litHtmlPolyfillSupport;D0?.(d2,E1),(M5.litHtmlVersions??=[]).push("3.3.3");H3=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let M=C?.renderBefore??null;V._$litPart$=L=new E1(H.insertBefore(A2(),M),M,void 0,C??{})}return L._$AI(e),L}});var a5,h,_0,V3=l(()=>{o2();o2();t1();t1();a5=globalThis,h=class extends M1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=H3(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return R}};h._$litElement$=!0,h.finalized=!0,a5.litElementHydrateSupport?.({LitElement:h});_0=a5.litElementPolyfillSupport;_0?.({LitElement:h});(a5.litElementVersions??=[]).push("4.2.2")});var L3=l(()=>{});var b=l(()=>{o2();t1();V3();L3()});var f,e3=l(()=>{f=e=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(e,H)}):customElements.define(e,H)}});function x(e){return(H,C)=>typeof C=="object"?N0(e,H,C):((V,L,M)=>{let r=L.hasOwnProperty(M);return L.constructor.createProperty(M,V),r?Object.getOwnPropertyDescriptor(L,M):void 0})(e,H,C)}var $0,N0,A5=l(()=>{o2();$0={attribute:!0,type:String,converter:i2,reflect:!1,hasChanged:g2},N0=(e=$0,H,C)=>{let{kind:V,metadata:L}=C,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),M.set(C.name,e),V==="accessor"){let{name:r}=C;return{set(i){let o=H.get.call(this);H.set.call(this,i),this.requestUpdate(r,o,e,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,e,i),i}}}if(V==="setter"){let{name:r}=C;return function(i){let o=this[r];H.call(this,i),this.requestUpdate(r,o,e,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function S(e){return x({...e,state:!0,attribute:!1})}var M3=l(()=>{A5();});var r3=l(()=>{});var O1,D1=l(()=>{O1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C)});function q(e,H){return(C,V,L)=>{let M=r=>r.renderRoot?.querySelector(e)??null;if(H){let{get:r,set:i}=typeof V=="object"?C:L??(()=>{let o=Symbol();return{get(){return this[o]},set(A){this[o]=A}}})();return O1(C,V,{get(){let o=r.call(this);return o===void 0&&(o=M(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return O1(C,V,{get(){return M(this)}})}}var t3=l(()=>{D1();});var i3=l(()=>{D1();});var o3=l(()=>{D1();});var a3=l(()=>{D1();});var A3=l(()=>{D1();});var E=l(()=>{e3();A5();M3();r3();t3();i3();o3();a3();A3()});var i1,p1,V1,p2=l(()=>{i1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},p1=e=>(...H)=>({_$litDirective$:e,values:H}),V1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var W0,n3,p3,d3,_1,m1,z0,$1,m3,B2,P2=l(()=>{t1();({I:W0}=C3),n3=e=>e,p3=e=>e.strings===void 0,d3=()=>document.createComment(""),_1=(e,H,C)=>{let V=e._$AA.parentNode,L=H===void 0?e._$AB:H._$AA;if(C===void 0){let M=V.insertBefore(d3(),L),r=V.insertBefore(d3(),L);C=new W0(M,r,e,e.options)}else{let M=C._$AB.nextSibling,r=C._$AM,i=r!==e;if(i){let o;C._$AQ?.(e),C._$AM=e,C._$AP!==void 0&&(o=e._$AU)!==r._$AU&&C._$AP(o)}if(M!==L||i){let o=C._$AA;for(;o!==M;){let A=n3(o).nextSibling;n3(V).insertBefore(o,L),o=A}}}return C},m1=(e,H,C=e)=>(e._$AI(H,C),e),z0={},$1=(e,H=z0)=>e._$AH=H,m3=e=>e._$AH,B2=e=>{e._$AR(),e._$AA.remove()}});var l3,s3=l(()=>{t1();p2();P2();l3=p1(class extends V1{constructor(){super(...arguments),this.key=n}render(e,H){return this.key=e,H}update(e,[H,C]){return H!==this.key&&($1(e),this.key=H),C}})});var v3=l(()=>{s3()});var T2,x3,R2,u3,Z3,c3,N1,W1,F2,S3,h3,g3,f3,O3,b3,l1,k3,w3,K=l(()=>{T2="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",x3="M21.7 13.35L20.7 14.35L18.65 12.35L19.65 11.35C19.85 11.14 20.19 11.13 20.42 11.35L21.7 12.63C21.89 12.83 21.89 13.15 21.7 13.35M12 18.94V21H14.06L20.12 14.88L18.07 12.88L12 18.94M5 19H10V21H5C3.9 21 3 20.11 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5V9H5V19M5 5V7H19V5H5Z",R2="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",u3="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",Z3="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",c3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",N1="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",W1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",F2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",S3="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",h3="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",g3="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",f3="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",O3="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",b3="M19,13H5V11H19V13Z",l1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",k3="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",w3="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z"});var D2,E2,_2=l(()=>{"use strict";D2="/config/integrations/integration/habitus",E2=class{constructor(H,C,V,L){this.connection=H;this.clock=C;this.admin=V;this.overview=L;this.positions=new Map(L.activities.map(({id:M},r)=>[M,r]))}activity(H){return this.overview.activities[this.positions.get(H)??-1]}tint(H){let C=(this.positions.get(H)??0)%54+1;return`--colour: var(--graph-color-${C}, var(--color-${C}, var(--primary-color)));`}read(H,C={}){return this.connection.sendMessagePromise({type:`habitus/${H}`,...C})}}});function b1(e,H,C){return e.has(H)||e.set(H,C()),e.get(H)}var n5=l(()=>{"use strict"});function J(e){return new Date(e*Z*1e3).toISOString().slice(0,10)}function l2(e){if(!/^\d{4}-\d\d-\d\d$/.test(e)||e<m2)return;let H=Date.parse(e)/1e3/Z;return Number.isInteger(H)&&J(H)===e?H:void 0}function I0({language:e,time_format:H}){if(H==="12"||H==="24")return H==="12";let C=H==="system"?void 0:e;return!!new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12}var c,$,Z,z1,m2,y3,$2,D=l(()=>{"use strict";n5();c=60,$=3600,Z=86400,z1=15*c,m2="2000-01-01";y3={day:"numeric",month:"short",year:"numeric"};$2=class{constructor(H,C){this.locale=H;this.zone=C;this.formats=new Map;this.offsets=new Map;this.times=new Map;this.dates=new Map;let V=I0(H);this.timeOptions={hour:"numeric",minute:"2-digit",hourCycle:V?"h12":"h23"},this.hourOptions=V?{hour:"numeric",hourCycle:"h12"}:this.timeOptions}wall(H){let C=Math.floor(H/z1)*z1;return H+b1(this.offsets,C,()=>this.readWall(C)-C)}readWall(H){let C={dateStyle:"short",timeStyle:"medium"},V=this.format(H,C,this.zone,"sv");return Date.parse(`${V.replace(" ","T")}Z`)/1e3}dayOf(H){return Math.floor(this.wall(H)/Z)}today(){return this.dayOf(Date.now()/1e3)}fieldText(H){return new Date(Math.floor(this.wall(H))*1e3).toISOString().slice(0,16)}momentsOf(H){if(l2(H.split("T")[0])===void 0)return;let C=Date.parse(`${H}Z`)/1e3;return[...new Set([C-Z,C+Z].map(L=>this.wall(L)-L))].map(L=>C-L).filter(L=>this.wall(L)===C)}startOf(H){let[C,V]=[(H-1)*Z/z1,(H+1)*Z/z1];for(;V-C>1;){let L=Math.floor((C+V)/2);this.dayOf(L*z1)<H?C=L:V=L}return V*z1}days(H,C){return{start:this.startOf(H),end:this.startOf(C+1)}}time(H){return this.timeOfDay(this.wall(H)%Z)}recent(H){let[C,V]=[this.dayOf(H),this.time(H)],L=Math.abs(C-this.today());return L?L<7?`${this.dateAs(C,{weekday:"short"})} ${V}`:this.dated(H):V}dated(H){return`${this.date(this.dayOf(H))}, ${this.time(H)}`}timeOfDay(H){let C=Math.floor(H/c)*c;return b1(this.times,C,()=>this.format(C,this.timeOptions,"UTC"))}tick(H){return this.format(H,H%$?this.timeOptions:this.hourOptions,"UTC")}date(H){return b1(this.dates,H,()=>this.dateAs(H,{weekday:"short",...y3}))}dateRange(H,C){return this.formatter(y3,"UTC").formatRange(H*Z*1e3,C*Z*1e3)}dateAs(H,C){return this.format(H*Z,C,"UTC")}range({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}datedRange({start:H,end:C}){let V=this.dayOf(H)===this.dayOf(C);return`${this.dated(H)} \u2013 ${V?this.time(C):this.dated(C)}`}format(H,C,V,L){return this.formatter(C,V,L).format(H*1e3)}formatter(H,C,V=this.locale.language){let L=JSON.stringify([H,C,V]),M=()=>new Intl.DateTimeFormat(V,{...H,timeZone:C});return b1(this.formats,L,M)}}});function j(e,H,C){e.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function I1(e,H,C){return Math.min(Math.max(e,H),C)}function k1(e,H){let C=e.map(H);return e[C.indexOf(Math.min(...C))]}function N(e,H){return I1(100*(e-H.start)/(H.end-H.start),0,100)}function Y(e,H){let C=N(e.start,H);return`left: ${C}%; width: ${N(e.end,H)-C}%;`}function w(e){return a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`}function W(e,H,C,V=!1){return a`<button
    class="round"
    aria-label=${H}
    title=${H}
    ?disabled=${V}
    @click=${C}
  >
    ${w(e)}
  </button>`}function j1(e){return H=>e&&j(H.target,"hass-more-info",{entityId:e})}function U1(e,H){return e.admin?a`<a class="button filled" href=${D2}>${H}</a>`:n}function X(e,H,C,V=n){return a`<div class="empty">
    ${w(e)}
    <h2>${H}</h2>
    <p>${C}</p>
    ${V}
  </div>`}function B(e){return e?a`<p class="problem" role="alert">${e}</p>`:n}var y=l(()=>{"use strict";b();_2()});function G1(){return j0??=document.querySelector("home-assistant")}var j0,d5=l(()=>{"use strict"});var P3,B3=l(()=>{P3={"card.description":"Was der Haushalt gerade tut, was als N\xE4chstes kommt, und die letzten Stunden als Zeitleiste.","card.entities_help":"Ohne Auswahl erscheinen die Aktivit\xE4ten, die im Zeitraum stattfanden.","card.missing":"{entity} ist kein Sensor einer Habitus-Aktivit\xE4t. Er wurde vielleicht umbenannt oder gel\xF6scht.","card.no_episodes":"Keine Episoden in diesem Zeitraum.","card.option.entities":"Aktivit\xE4ten auf der Zeitleiste","card.option.hours_to_show":"Anzuzeigende Stunden","card.option.show_now_next":"\u201EJetzt\u201C und \u201EAls N\xE4chstes\u201C anzeigen","card.option.show_objects":"Benutzung der Objekte anzeigen","card.option.show_timeline":"Zeitleiste anzeigen","card.option.title":"Titel","card.wrong_entities":"entities muss eine Liste von Aktivit\xE4tssensoren sein.","card.wrong_hours":"hours_to_show muss eine Zahl von 1 bis {most} sein.","common.close":"Schlie\xDFen","common.more":"{count} weitere","common.objects":"Objekte","common.undo":"R\xFCckg\xE4ngig","common.unreachable":"Home Assistant ist nicht erreichbar.","done.added":"Episode hinzugef\xFCgt","done.adopted":"{object} h\xE4lt {activity} jetzt aufrecht, startet die Aktivit\xE4t aber nie","done.answer.added":"Episode hinzugef\xFCgt","done.answer.already_answered":"Das war schon beantwortet, daher wurde nichts ge\xE4ndert","done.answer.confirmed":"Episode best\xE4tigt","done.answer.deleted":"Episode gel\xF6scht","done.answer.gone":"Die Frage ist nicht mehr offen, daher wurde nichts ge\xE4ndert","done.answer.relabelled":"Episode ge\xE4ndert","done.answer.skipped":"Frage \xFCbersprungen","done.answer.trimmed":"Episode ge\xE4ndert","done.answered":"Antwort gespeichert","done.changed":"Episode ge\xE4ndert","done.confirmed":"Episode best\xE4tigt","done.day_confirmed":"Tag best\xE4tigt","done.day_confirmed_so_far":"Tag bis jetzt best\xE4tigt","done.deleted":"Episode gel\xF6scht","done.ended":"{activity} ist beendet","done.marked.away":"{date} ist als abwesend markiert","done.marked.unusual":"{date} ist als ungew\xF6hnlich markiert","done.marked.usual":"{date} ist als gew\xF6hnlich markiert","done.undone":"R\xFCckg\xE4ngig gemacht","episode.activity":"Aktivit\xE4t","episode.add":"Hinzuf\xFCgen","episode.add_title":"Episode hinzuf\xFCgen","episode.by_hand":"Dies wurde best\xE4tigt oder von Hand eingetragen, und Habitus lernt daraus.","episode.confirm":"Best\xE4tigen","episode.delete":"L\xF6schen","episode.end":"Ende","episode.end_now":"Jetzt beenden","episode.joined":"Sie wird mit der Episode von {times} zusammengef\xFChrt.","episode.save":"Speichern","episode.start":"Beginn","episode.who":"Wer: {person}","episode.will_learn":"Habitus lernt aus den Objekten, die in Benutzung waren.","hold.answers":"Aus Antworten auf Fragen hat Habitus gelernt, dass eine solche Benutzung nicht die Aktivit\xE4t ist.","hold.at_least":"Es muss mindestens {duration} dauern.","hold.automated":"Eine Automation oder ein Roboter hat es ausgel\xF6st, kein Mensch.","hold.came_back":"Diese Benutzung beendete die Aktivit\xE4t: Jemand kam zur\xFCck.","hold.corrected":"Laut einer Korrektur fand es damals nicht statt.","hold.days":"Es war keiner der Wochentage der Aktivit\xE4t.","hold.doubted":"Es \xE4hnelt nicht den best\xE4tigten Episoden.","hold.hours":"Es lag au\xDFerhalb der Uhrzeiten der Aktivit\xE4t.","hold.in_progress":"Es l\xE4uft noch und steht daher noch nicht im Protokoll.","hold.left_on":"Nach {duration} gilt das Objekt als angelassen.","hold.minor":"Eine gr\xF6\xDFere Benutzung in denselben Stunden wurde als die Aktivit\xE4t gewertet.","hold.not_while":"Die Bedingung \u201ENicht w\xE4hrend\u201C schloss es aus: {causes}.","hold.only_while":"Die Bedingung \u201ENur w\xE4hrend\u201C war nicht erf\xFCllt: {causes}.","hold.other":"Es wurde nicht erkannt.","hold.person":"{causes} war nicht zu Hause.","hold.rival":"Etwas anderes erkl\xE4rte es besser: {causes}.","hold.settled":"Heute w\xFCrde Habitus es erkennen, aber das Protokoll dieser Zeit entstand fr\xFCher.","hold.sustaining":"Dieses Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","hold.too_brief":"Mit {duration} war es f\xFCr diese Aktivit\xE4t zu kurz.","hold.undecided":"Es ist noch zu fr\xFCh, um das zu sagen.","home.absent":"Habitus l\xE4uft nicht","home.absent_text":"Die Integration wurde nicht hinzugef\xFCgt, ist deaktiviert oder wird neu geladen.","home.add_activities":"Aktivit\xE4ten hinzuf\xFCgen","home.forbidden":"Dieser Verlauf ist privat","home.forbidden_text":"Dein Konto darf nicht alle Entit\xE4ten lesen, aus denen er besteht.","home.no_activities":"Noch keine Aktivit\xE4ten","home.no_activities_text":"Eine Aktivit\xE4t ist ein Name und die Dinge, die dazugeh\xF6ren, etwa Wasserkocher und Tasse. Habitus erg\xE4nzt ihre Vergangenheit aus dem Verlauf, den Home Assistant gespeichert hat.","home.open_settings":"Einstellungen \xF6ffnen","home.progress":"Fr\xFChere Benutzung wird aus dem Verlauf gelesen\u2026 {share}","home.starting":"Habitus startet","home.starting_text":"Es holt nach, was im Haus geschehen ist.","home.unknown":"Habitus kann nicht angezeigt werden","home.unknown_text":"Lade die Seite neu.","lanes.at_home":"{person} zu Hause","lanes.automated":"Von einer Automation oder einem Roboter ausgel\xF6st","lanes.conditions":"Bedingungen","lanes.confirmed":"best\xE4tigt","lanes.held":"Zeiten von: {condition}","lanes.in_progress":"l\xE4uft","lanes.not_counted":"Nicht gez\xE4hlt","lanes.unavailable":"Nicht verf\xFCgbar","lanes.use_of":"Benutzung von {object}","mark.as.away":"Abwesend","mark.as.unusual":"Ungew\xF6hnlich","mark.as.usual":"Gew\xF6hnlich","mark.means.away":"Niemand war zu Hause.","mark.means.unusual":"Zum Beispiel Krankheit oder G\xE4ste.","mark.means.usual":"Markierungen des Tages entfernen.","mark.open":"Tag markieren","mark.text":"Aus abwesenden oder ungew\xF6hnlichen Tagen lernt Habitus nichts \xFCber die Routine.","mark.title":"{date} markieren","mode.away":"Alle waren abwesend","mode.blind":"Habitus lief nicht","mode.forgotten":"Vergessen","mode.paused":"Lernen war pausiert","mode.unusual":"Als ungew\xF6hnlich markiert","next.likely":"Zu {chance} wahrscheinlich","next.likely_around":"Zu {chance} wahrscheinlich, gegen {time}","next.title":"Als N\xE4chstes","next.unknown":"Noch nicht bekannt","next.unknown_text":"Zum Lernen braucht es ein paar Episoden.","now.end":"Beenden","now.end_activity":"{activity} beenden","now.nothing":"Gerade l\xE4uft nichts","now.nothing_seen":"Nichts gesehen","now.paused":"Das Lernen ist pausiert.","now.since":"Seit {time}","now.title":"Jetzt","page.review":"Fragen","page.routines":"Routinen","page.tags":"Tags","page.timeline":"Zeitleiste","panel.settings":"Habitus-Einstellungen","panel.sidebar":"Seitenleiste","reading.above":"in Benutzung \xFCber {above}","reading.below":"in Benutzung unter {below}","reading.between":"in Benutzung von {above} bis {below}","reading.chart":"Messwert, von {lowest} bis {highest}","reading.days":{one:"{count} Tag",other:"{count} Tagen"},"reading.found":"Ermittelt: {facts}.","reading.none":"Der Verlauf hat f\xFCr diese Zeit keinen Messwert.","reading.not_found":"Noch wurde kein Grenzwert ermittelt. Daf\xFCr braucht es ein, zwei Benutzungen.","reading.rise":"in Benutzung bei einem schnellen Anstieg um {value}","reading.standby":"Standby {value}","reading.typed":"Dein Grenzwert: {facts}.","reading.uses":{one:"{count} Benutzung in {days}",other:"{count} Benutzungen in {days}"},"reason.against.context":"Was sonst um diese Zeit benutzt wurde, passt nicht","reason.against.context_of":"Wann {object} benutzt wurde, passt nicht","reason.against.definition":"Die Benutzung ihrer Objekte allein gen\xFCgt selten","reason.against.duration":"Die Dauer passt nicht","reason.against.earlier":"Die Zeit seit dem letzten Mal passt nicht","reason.against.main":"Ihre Objekte wurden in ihren Stunden ein anderes Mal mehr benutzt","reason.against.pattern":"Es \xE4hnelt nicht den Episoden, die du best\xE4tigt hast","reason.against.rival":"Auch eine andere Aktivit\xE4t k\xF6nnte es erkl\xE4ren","reason.against.rules":"Das Muster der Benutzung allein spricht nicht daf\xFCr","reason.against.several":"Die Zahl der Benutzungen war untypisch","reason.against.silence":"Die anschlie\xDFende Ruhe passt nicht","reason.against.stayed":"Jemand wurde beim Weggehen bemerkt","reason.against.time":"Die Tageszeit ist daf\xFCr ungew\xF6hnlich","reason.against.used":"{object} wurde benutzt, was daf\xFCr untypisch ist","reason.for.by_hand":"Sie wurde von Hand gestartet","reason.for.context":"Was sonst um diese Zeit benutzt wurde, passt","reason.for.context_of":"Wann {object} benutzt wurde, passt","reason.for.definition":"Ihre Objekte wurden benutzt, was meist gen\xFCgt","reason.for.duration":"Die Dauer passt","reason.for.earlier":"Die Zeit seit dem letzten Mal passt","reason.for.main":"Es war die gr\xF6\xDFte Benutzung ihrer Objekte in ihren Stunden","reason.for.pattern":"Es \xE4hnelt den Episoden, die du best\xE4tigt hast","reason.for.rival":"Keine andere Aktivit\xE4t erkl\xE4rt es besser","reason.for.rules":"Schon das Muster der Benutzung spricht daf\xFCr","reason.for.several":"Es gab mehrere Benutzungen zusammen","reason.for.silence":"Die anschlie\xDFende Ruhe passt","reason.for.stayed":"Niemand wurde beim Weggehen bemerkt","reason.for.time":"Die Tageszeit passt","reason.for.used":"{object} wurde benutzt, was daf\xFCr typisch ist","review.adjust":"Anpassen","review.adjust_text":"W\xE4hle, was es war und wann.","review.count":{one:"{count} Frage",other:"{count} Fragen"},"review.instead":"Nein, es war:","review.legend":"Habitus stellt h\xF6chstens drei Fragen am Tag: die, aus denen es am meisten lernen w\xFCrde. Du musst sie nicht beantworten.","review.no":"Nein","review.none":"Keine Fragen","review.question":"War das \u201E{activity}\u201C?","review.skip":"\xDCberspringen","review.times":"Ja, aber um:","review.unlogged":"Es steht nicht im Protokoll.","review.yes":"Ja","routine.adopt":"Hinzuf\xFCgen","routine.adopt_object":"{object} zu {activity} hinzuf\xFCgen","routine.any_time":"zu keiner \xFCblichen Zeit, f\xFCr {duration}","routine.learned":"Dabei auch benutzt","routine.learned_text":"Ein hinzugef\xFCgtes Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","routine.legend":"Jeder Punkt ist ein Beginn in den letzten vier Wochen, jedes Band eine \xFCbliche Zeit. Eine Nacht z\xE4hlt zu dem Tag, an dem sie beginnt.","routine.not_seen":"nicht gesehen","routine.not_while":"nicht w\xE4hrend {name}","routine.only_while":"nur w\xE4hrend {name}","routine.seen_once":"einmal gesehen, f\xFCr {duration}","routine.seen_twice":"zweimal gesehen, f\xFCr {duration}","routine.sustains":"h\xE4lt sie aufrecht","routine.usual":"gegen {time}, f\xFCr {duration}","routine.usual_on":"gegen {time}, f\xFCr {duration}, an {kept} von {days} Tagen","routine.weekdays":"Werktage","routine.weekend":"Wochenende","status.learning":"Lernt noch","status.overdue":"\xDCberf\xE4llig","status.running_long":"Dauert l\xE4nger","status.unknown":"Status unbekannt","status.unmonitored":"Nicht \xFCberwacht","tag.covered":"Verdeckt","tag.interfered":"Bewegung in der N\xE4he","tag.picked_up":"Aufgenommen","tag.still":"In Ruhe","tag.unheard":"Nicht empfangen","tags.add_object":"Objekt hinzuf\xFCgen","tags.add_reader":"Leseger\xE4t hinzuf\xFCgen","tags.connected":"Verbunden","tags.disconnected":"Nicht verbunden","tags.find":"Objekt suchen","tags.legend":"Ein ruhender Tag zeichnet eine flache Linie, ein bewegter streut. Wird ein Tag schwach gelesen, drehe ihn oder r\xFCcke eine Antenne n\xE4her.","tags.next":"N\xE4chste Objekte","tags.no_objects":"Keine Objekte mit Tag","tags.no_objects_text":"Klebe einen Tag auf etwas, f\xFCge ein Objekt hinzu und nimm es in die Hand, wenn du dazu aufgefordert wirst.","tags.no_phase":"Meldet keine Phase","tags.no_reader":"Kein RFID-Leseger\xE4t","tags.no_reader_text":"Habitus funktioniert auch ohne. Mit einem UHF-Leseger\xE4t verr\xE4t ein Aufkleber auf einer Tasse oder einem Buch, wann sie in die Hand genommen werden.","tags.page":"{first}\u2013{last} von {total}","tags.previous":"Vorherige Objekte","tags.quality":"Signalqualit\xE4t","tags.read_rate":"{rate} Lesungen/s","tags.trace":"Phase der letzten {seconds} Sekunden","tags.unplugged":"Antenne {antenna} nicht angeschlossen","timeline.add":"Episode hinzuf\xFCgen","timeline.confirm_day":"Tag best\xE4tigen","timeline.confirm_day_means":"Alles Gezeigte stimmt, und nichts fehlt","timeline.confirmed_until":"Best\xE4tigt bis {time}","timeline.date":"Datum","timeline.day":"Tag","timeline.hint_drag":"Ziehe entlang einer Zeile, um eine Episode hinzuzuf\xFCgen.","timeline.hint_select":"W\xE4hle eine Episode oder eine Benutzung, um die Gr\xFCnde zu sehen. Unterstrichene Episoden sind best\xE4tigt.","timeline.next.day":"N\xE4chster Tag","timeline.next.week":"N\xE4chste Woche","timeline.no_episodes":"Keine Episode wurde erkannt. W\xE4hle eine Benutzung, um den Grund zu sehen.","timeline.no_use":"In diesem Zeitraum wurde kein Objekt benutzt.","timeline.previous.day":"Vorheriger Tag","timeline.previous.week":"Vorherige Woche","timeline.today":"Heute","timeline.week":"Woche","timeline.zoom_in":"Vergr\xF6\xDFern","timeline.zoom_out":"Verkleinern","times.backwards":"Das Ende muss nach dem Beginn liegen. Pr\xFCfe bei einer Nacht das Datum.","times.end":"Endzeit","times.future":"Diese Zeit liegt in der Zukunft.","times.incomplete":"Gib f\xFCr Beginn und Ende Datum und Uhrzeit vollst\xE4ndig an.","times.skipped":"Diese Uhrzeit wurde bei der Zeitumstellung \xFCbersprungen.","times.start":"Startzeit","times.too_long":"Eine Episode darf h\xF6chstens {days} Tage dauern.","undo.add":"Hinzuf\xFCgen ({time}) r\xFCckg\xE4ngig machen","undo.confirm":"Best\xE4tigung ({time}) r\xFCckg\xE4ngig machen","undo.delete":"L\xF6schung ({time}) r\xFCckg\xE4ngig machen","undo.manual":"Beginn oder Ende von Hand ({time}) r\xFCckg\xE4ngig machen","undo.other":"Korrektur ({time}) r\xFCckg\xE4ngig machen","undo.relabel":"Wechsel der Aktivit\xE4t ({time}) r\xFCckg\xE4ngig machen","undo.review":"Best\xE4tigung des Tages ({time}) r\xFCckg\xE4ngig machen","undo.trim":"\xC4nderung der Zeiten ({time}) r\xFCckg\xE4ngig machen","unmonitored.names":"Nicht \xFCberwacht: {activities}.","unmonitored.text":"Sensoren sind nicht verf\xFCgbar oder Habitus hat eine St\xF6rung. Es kann daher nicht sagen, ob alles in Ordnung ist.","usage.idle":"Unbenutzt","usage.in_use":"In Benutzung","usage.unknown":"Unbekannt","use.add":"Als {activity} hinzuf\xFCgen","use.next":"N\xE4chste Benutzung","use.none":"An diesem Tag wurde es nicht benutzt.","use.part_of":"Teil von {activity}","use.previous":"Vorherige Benutzung","use.unclaimed":"Keine Aktivit\xE4t beginnt mit diesem Objekt oder wird von ihm aufrechterhalten.","use.whole_day":"Ganzer Tag","use.why_not":"Warum nicht {activity}?","use.why_not_at":"Warum nicht {activity} um {time}?","why.against":"Dagegen, mit {share} des Gewichts","why.for":"Daf\xFCr, mit {share} des Gewichts","why.no_record":"Die Gr\xFCnde sind nicht verzeichnet.","why.sure":"Habitus ist sich zu {chance} sicher.","why.title":"Warum"}});var p5,T3=l(()=>{p5={"card.description":"What the household is doing, what comes next, and the last hours as a timeline.","card.entities_help":"With none chosen, it shows those that happened in the period.","card.missing":"{entity} is not the sensor of a Habitus activity. It may have been renamed or deleted.","card.no_episodes":"No episodes in this period.","card.option.entities":"Activities on the timeline","card.option.hours_to_show":"Hours to show","card.option.show_now_next":"Show now and next","card.option.show_objects":"Show object use","card.option.show_timeline":"Show the timeline","card.option.title":"Title","card.wrong_entities":"entities must be a list of activity sensors.","card.wrong_hours":"hours_to_show must be a number from 1 to {most}.","common.close":"Close","common.more":"{count} more","common.objects":"Objects","common.undo":"Undo","common.unreachable":"Home Assistant cannot be reached.","done.added":"Episode added","done.adopted":"{object} now keeps {activity} going, but never starts it","done.answer.added":"Episode added","done.answer.already_answered":"That was already answered, so nothing changed","done.answer.confirmed":"Episode confirmed","done.answer.deleted":"Episode deleted","done.answer.gone":"That question is no longer open, so nothing changed","done.answer.relabelled":"Episode changed","done.answer.skipped":"Question skipped","done.answer.trimmed":"Episode changed","done.answered":"Answer saved","done.changed":"Episode changed","done.confirmed":"Episode confirmed","done.day_confirmed":"Day confirmed","done.day_confirmed_so_far":"Day confirmed so far","done.deleted":"Episode deleted","done.ended":"{activity} has ended","done.marked.away":"{date} is marked as away","done.marked.unusual":"{date} is marked as unusual","done.marked.usual":"{date} is marked as usual","done.undone":"Undone","episode.activity":"Activity","episode.add":"Add","episode.add_title":"Add an episode","episode.by_hand":"This was confirmed or entered by hand, and Habitus learns from it.","episode.confirm":"Confirm","episode.delete":"Delete","episode.end":"End","episode.end_now":"End now","episode.joined":"It will be joined with the episode of {times}.","episode.save":"Save","episode.start":"Start","episode.who":"Who: {person}","episode.will_learn":"Habitus will learn from the objects that were in use.","hold.answers":"Answers to questions have taught Habitus that use like this is not the activity.","hold.at_least":"It must go on for at least {duration}.","hold.automated":"An automation or a robot set it off, not a person.","hold.came_back":"This use ended the activity: someone came back.","hold.corrected":"A correction says that it did not happen then.","hold.days":"It was not one of the activity's days.","hold.doubted":"It is unlike the episodes that were confirmed.","hold.hours":"It was outside the activity's hours.","hold.in_progress":"It is in progress, so it is not in the log yet.","hold.left_on":"After {duration}, the object counts as left on.","hold.minor":"A greater use in the same hours was taken as the activity.","hold.not_while":"Its condition \u201CNot while\u201D ruled it out: {causes}.","hold.only_while":"Its condition \u201COnly while\u201D was not met: {causes}.","hold.other":"It was not recognised.","hold.person":"{causes} was not at home.","hold.rival":"Something else explained it better: {causes}.","hold.settled":"Habitus would recognise it now, but the log of that time was written earlier.","hold.sustaining":"This object keeps the activity going, but never starts it.","hold.too_brief":"At {duration}, it was too brief for this activity.","hold.undecided":"It is too early to tell.","home.absent":"Habitus is not running","home.absent_text":"Its integration has not been added, is disabled or is reloading.","home.add_activities":"Add activities","home.forbidden":"This history is private","home.forbidden_text":"Your account may not read all of the entities that it is made from.","home.no_activities":"No activities yet","home.no_activities_text":"An activity is a name and the things that it uses, such as a kettle and a mug. Habitus fills in its past from the history that Home Assistant has kept.","home.open_settings":"Open settings","home.progress":"Reading past use from the history\u2026 {share}","home.starting":"Habitus is starting","home.starting_text":"It is catching up with the house.","home.unknown":"Habitus cannot be shown","home.unknown_text":"Try reloading the page.","lanes.at_home":"{person} at home","lanes.automated":"Set off by an automation or a robot","lanes.conditions":"Conditions","lanes.confirmed":"confirmed","lanes.held":"Times of: {condition}","lanes.in_progress":"in progress","lanes.not_counted":"Not counted","lanes.unavailable":"Unavailable","lanes.use_of":"Use of {object}","mark.as.away":"Away","mark.as.unusual":"Unusual","mark.as.usual":"Usual","mark.means.away":"Nobody was at home.","mark.means.unusual":"Illness or guests, for example.","mark.means.usual":"Remove the day's marks.","mark.open":"Mark day","mark.text":"Habitus learns nothing of the routine from an away or unusual day.","mark.title":"Mark {date}","mode.away":"Everyone was away","mode.blind":"Habitus was not running","mode.forgotten":"Forgotten","mode.paused":"Learning was paused","mode.unusual":"Marked as unusual","next.likely":"{chance} likely","next.likely_around":"{chance} likely, around {time}","next.title":"Next","next.unknown":"Not known yet","next.unknown_text":"It takes a few episodes to learn from.","now.end":"End","now.end_activity":"End {activity}","now.nothing":"Nothing in progress","now.nothing_seen":"Nothing seen","now.paused":"Learning is paused.","now.since":"Since {time}","now.title":"Now","page.review":"Review","page.routines":"Routines","page.tags":"Tags","page.timeline":"Timeline","panel.settings":"Habitus settings","panel.sidebar":"Sidebar","reading.above":"in use above {above}","reading.below":"in use below {below}","reading.between":"in use from {above} to {below}","reading.chart":"Reading, from {lowest} to {highest}","reading.days":{one:"{count} day",other:"{count} days"},"reading.found":"Found: {facts}.","reading.none":"The history has no reading for this time.","reading.not_found":"No limit has been found yet. It takes a use or two.","reading.rise":"in use on a quick rise of {value}","reading.standby":"standby {value}","reading.typed":"Your limit: {facts}.","reading.uses":{one:"{count} use in {days}",other:"{count} uses in {days}"},"reason.against.context":"What else was used around then does not fit","reason.against.context_of":"When {object} was used does not fit","reason.against.definition":"Use of its objects is seldom enough by itself","reason.against.duration":"Its length does not fit","reason.against.earlier":"The time since it last happened does not fit","reason.against.main":"Its objects were used more at another time in its hours","reason.against.pattern":"It is unlike the episodes that you confirmed","reason.against.rival":"Another activity could explain it too","reason.against.rules":"The pattern of use alone does not point to it","reason.against.several":"The number of uses was not typical","reason.against.silence":"The quiet that followed does not fit","reason.against.stayed":"Someone was seen to leave","reason.against.time":"The time of day is unusual for it","reason.against.used":"{object} was used, which is not typical of it","reason.for.by_hand":"It was started by hand","reason.for.context":"What else was used around then fits","reason.for.context_of":"When {object} was used fits","reason.for.definition":"Its objects were used, which is usually enough","reason.for.duration":"Its length fits","reason.for.earlier":"The time since it last happened fits","reason.for.main":"It was the main use of its objects in its hours","reason.for.pattern":"It resembles the episodes that you confirmed","reason.for.rival":"No other activity explains it better","reason.for.rules":"The pattern of use alone points to it","reason.for.several":"There were several uses together","reason.for.silence":"The quiet that followed fits","reason.for.stayed":"Nobody was seen to leave","reason.for.time":"The time of day fits","reason.for.used":"{object} was used, which is typical of it","review.adjust":"Adjust","review.adjust_text":"Choose what it was and when.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"No, it was:","review.legend":"Habitus asks at most three questions a day: those that it would learn most from. You can leave them unanswered.","review.no":"No","review.none":"No questions","review.question":"Was this {activity}?","review.skip":"Skip","review.times":"Yes, but at:","review.unlogged":"It is not in the log.","review.yes":"Yes","routine.adopt":"Add to activity","routine.adopt_object":"Add {object} to {activity}","routine.any_time":"at no usual time, for {duration}","routine.learned":"Also used during it","routine.learned_text":"Once added, an object keeps the activity going, but never starts it.","routine.legend":"Each dot is a start in the last four weeks, and each band a usual time. A night counts for the day on which it starts.","routine.not_seen":"not seen","routine.not_while":"not while {name}","routine.only_while":"only while {name}","routine.seen_once":"seen once, for {duration}","routine.seen_twice":"seen twice, for {duration}","routine.sustains":"keeps it going","routine.usual":"around {time}, for {duration}","routine.usual_on":"around {time}, for {duration}, on {kept} of {days} days","routine.weekdays":"Weekdays","routine.weekend":"Weekend","status.learning":"Still learning","status.overdue":"Overdue","status.running_long":"Running long","status.unknown":"Status unknown","status.unmonitored":"Not monitored","tag.covered":"Covered","tag.interfered":"Movement nearby","tag.picked_up":"Picked up","tag.still":"Still","tag.unheard":"Not heard","tags.add_object":"Add an object","tags.add_reader":"Add a reader","tags.connected":"Connected","tags.disconnected":"Not connected","tags.find":"Find an object","tags.legend":"A tag at rest draws a flat line, and one that moves scatters. If a tag is read weakly, turn it or bring an antenna closer.","tags.next":"Next objects","tags.no_objects":"No tagged objects","tags.no_objects_text":"Stick a tag on something, add an object, and pick it up when asked.","tags.no_phase":"Reports no phase","tags.no_reader":"No RFID reader","tags.no_reader_text":"Habitus works without one. With a UHF reader, a sticker on a mug or a book tells when it is picked up.","tags.page":"{first}\u2013{last} of {total}","tags.previous":"Previous objects","tags.quality":"Signal quality","tags.read_rate":"{rate} reads/s","tags.trace":"Phase over the last {seconds} seconds","tags.unplugged":"Antenna {antenna} unplugged","timeline.add":"Add episode","timeline.confirm_day":"Confirm day","timeline.confirm_day_means":"Everything shown is right, and nothing is missing","timeline.confirmed_until":"Confirmed until {time}","timeline.date":"Date","timeline.day":"Day","timeline.hint_drag":"Drag along a row to add an episode.","timeline.hint_select":"Select an episode to see why, or a use to see why not. Underlined episodes are confirmed.","timeline.next.day":"Next day","timeline.next.week":"Next week","timeline.no_episodes":"No episode was recognised. Select a use to see why not.","timeline.no_use":"No object was used in this period.","timeline.previous.day":"Previous day","timeline.previous.week":"Previous week","timeline.today":"Today","timeline.week":"Week","timeline.zoom_in":"Zoom in","timeline.zoom_out":"Zoom out","times.backwards":"The end must be after the start. For a night, check the dates.","times.end":"End time","times.future":"That time has not come yet.","times.incomplete":"Give a whole date and time for the start and the end.","times.skipped":"The clocks went forward over that time.","times.start":"Start time","times.too_long":"An episode can be at most {days} days long.","undo.add":"Undo the addition at {time}","undo.confirm":"Undo the confirmation at {time}","undo.delete":"Undo the deletion at {time}","undo.manual":"Undo the start or end by hand at {time}","undo.other":"Undo the correction at {time}","undo.relabel":"Undo the relabelling at {time}","undo.review":"Undo the confirmation of the day at {time}","undo.trim":"Undo the change of times at {time}","unmonitored.names":"Not monitored: {activities}.","unmonitored.text":"Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.","usage.idle":"Idle","usage.in_use":"In use","usage.unknown":"Unknown","use.add":"Add as {activity}","use.next":"Next use","use.none":"It was not used on this day.","use.part_of":"Part of {activity}","use.previous":"Previous use","use.unclaimed":"No activity starts or goes on with this object.","use.whole_day":"Whole day","use.why_not":"Why not {activity}?","use.why_not_at":"Why not {activity} at {time}?","why.against":"Against, with {share} of the weight","why.for":"For, with {share} of the weight","why.no_record":"Its reasons are not on record.","why.sure":"Habitus is {chance} sure of this.","why.title":"Why"}});var F3,R3=l(()=>{F3={"card.description":"Ce que fait le foyer, ce qui va suivre, et la chronologie des derni\xE8res heures.","card.entities_help":"Sans s\xE9lection, les activit\xE9s qui ont eu lieu pendant la p\xE9riode s'affichent.","card.missing":"{entity} n'est pas le capteur d'une activit\xE9 Habitus. Il a peut-\xEAtre \xE9t\xE9 renomm\xE9 ou supprim\xE9.","card.no_episodes":"Aucun \xE9pisode sur cette p\xE9riode.","card.option.entities":"Activit\xE9s de la chronologie","card.option.hours_to_show":"Heures \xE0 afficher","card.option.show_now_next":"Afficher \xAB\xA0Maintenant\xA0\xBB et \xAB\xA0Ensuite\xA0\xBB","card.option.show_objects":"Afficher l'utilisation des objets","card.option.show_timeline":"Afficher la chronologie","card.option.title":"Titre","card.wrong_entities":"entities doit \xEAtre une liste de capteurs d'activit\xE9.","card.wrong_hours":"hours_to_show doit \xEAtre un nombre de 1 \xE0 {most}.","common.close":"Fermer","common.more":{one:"{count} autre",other:"{count} autres"},"common.objects":"Objets","common.undo":"Annuler","common.unreachable":"Home Assistant est injoignable.","done.added":"\xC9pisode ajout\xE9","done.adopted":"{object} prolonge d\xE9sormais {activity}, sans jamais d\xE9marrer l'activit\xE9","done.answer.added":"\xC9pisode ajout\xE9","done.answer.already_answered":"Cette question avait d\xE9j\xE0 une r\xE9ponse\xA0: rien n'a chang\xE9","done.answer.confirmed":"\xC9pisode confirm\xE9","done.answer.deleted":"\xC9pisode supprim\xE9","done.answer.gone":"Cette question n'est plus ouverte\xA0: rien n'a chang\xE9","done.answer.relabelled":"\xC9pisode modifi\xE9","done.answer.skipped":"Question pass\xE9e","done.answer.trimmed":"\xC9pisode modifi\xE9","done.answered":"R\xE9ponse enregistr\xE9e","done.changed":"\xC9pisode modifi\xE9","done.confirmed":"\xC9pisode confirm\xE9","done.day_confirmed":"Journ\xE9e confirm\xE9e","done.day_confirmed_so_far":"Journ\xE9e confirm\xE9e jusqu'ici","done.deleted":"\xC9pisode supprim\xE9","done.ended":"L'activit\xE9 {activity} est termin\xE9e","done.marked.away":"Le {date} est marqu\xE9 comme jour d'absence","done.marked.unusual":"Le {date} est marqu\xE9 comme inhabituel","done.marked.usual":"Le {date} est marqu\xE9 comme habituel","done.undone":"Annul\xE9","episode.activity":"Activit\xE9","episode.add":"Ajouter","episode.add_title":"Ajouter un \xE9pisode","episode.by_hand":"Cet \xE9pisode a \xE9t\xE9 confirm\xE9 ou saisi \xE0 la main, et Habitus en tire parti.","episode.confirm":"Confirmer","episode.delete":"Supprimer","episode.end":"Fin","episode.end_now":"Terminer maintenant","episode.joined":"Il sera fusionn\xE9 avec l'\xE9pisode de {times}.","episode.save":"Enregistrer","episode.start":"D\xE9but","episode.who":"Qui\xA0: {person}","episode.will_learn":"Habitus apprendra \xE0 partir des objets qui \xE9taient utilis\xE9s.","hold.answers":"Les r\xE9ponses aux questions ont appris \xE0 Habitus qu'une telle utilisation n'est pas l'activit\xE9.","hold.at_least":"Cela doit durer au moins {duration}.","hold.automated":"C'est une automatisation ou un robot qui l'a d\xE9clench\xE9, pas une personne.","hold.came_back":"Cette utilisation a mis fin \xE0 l'activit\xE9\xA0: quelqu'un est revenu.","hold.corrected":"Une correction indique que cela n'a pas eu lieu \xE0 ce moment-l\xE0.","hold.days":"Ce n'\xE9tait pas l'un des jours de l'activit\xE9.","hold.doubted":"Cela ne ressemble pas aux \xE9pisodes confirm\xE9s.","hold.hours":"C'\xE9tait en dehors des horaires de l'activit\xE9.","hold.in_progress":"C'est en cours, donc pas encore dans le journal.","hold.left_on":"Apr\xE8s {duration}, l'objet est consid\xE9r\xE9 comme rest\xE9 allum\xE9.","hold.minor":"Une utilisation plus importante dans les m\xEAmes horaires a \xE9t\xE9 retenue comme l'activit\xE9.","hold.not_while":"Sa condition \xAB\xA0Pas pendant\xA0\xBB l'excluait\xA0: {causes}.","hold.only_while":"Sa condition \xAB\xA0Seulement pendant\xA0\xBB n'\xE9tait pas remplie\xA0: {causes}.","hold.other":"Cela n'a pas \xE9t\xE9 reconnu.","hold.person":"{causes} n'\xE9tait pas \xE0 la maison.","hold.rival":"Autre chose l'expliquait mieux\xA0: {causes}.","hold.settled":"Habitus le reconna\xEEtrait aujourd'hui, mais le journal de cette p\xE9riode a \xE9t\xE9 \xE9crit plus t\xF4t.","hold.sustaining":"Cet objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","hold.too_brief":"Avec {duration}, c'\xE9tait trop bref pour cette activit\xE9.","hold.undecided":"Il est trop t\xF4t pour le dire.","home.absent":"Habitus n'est pas en marche","home.absent_text":"Son int\xE9gration n'a pas \xE9t\xE9 ajout\xE9e, est d\xE9sactiv\xE9e ou se recharge.","home.add_activities":"Ajouter des activit\xE9s","home.forbidden":"Cet historique est priv\xE9","home.forbidden_text":"Votre compte ne peut pas lire toutes les entit\xE9s qui le composent.","home.no_activities":"Pas encore d'activit\xE9","home.no_activities_text":"Une activit\xE9, c'est un nom et les objets qu'elle utilise, comme une bouilloire et une tasse. Habitus reconstitue son pass\xE9 \xE0 partir de l'historique conserv\xE9 par Home Assistant.","home.open_settings":"Ouvrir les param\xE8tres","home.progress":"Lecture des utilisations pass\xE9es dans l'historique\u2026 {share}","home.starting":"Habitus d\xE9marre","home.starting_text":"Il rattrape ce qui s'est pass\xE9 dans la maison.","home.unknown":"Impossible d'afficher Habitus","home.unknown_text":"Essayez de recharger la page.","lanes.at_home":"{person} \xE0 la maison","lanes.automated":"D\xE9clench\xE9 par une automatisation ou un robot","lanes.conditions":"Conditions","lanes.confirmed":"confirm\xE9","lanes.held":"P\xE9riodes de\xA0: {condition}","lanes.in_progress":"en cours","lanes.not_counted":"Non compt\xE9","lanes.unavailable":"Indisponible","lanes.use_of":"Utilisation de {object}","mark.as.away":"Absent","mark.as.unusual":"Inhabituel","mark.as.usual":"Habituel","mark.means.away":"Personne n'\xE9tait \xE0 la maison.","mark.means.unusual":"Maladie ou invit\xE9s, par exemple.","mark.means.usual":"Retirer les marques du jour.","mark.open":"Marquer le jour","mark.text":"Habitus n'apprend rien de la routine un jour d'absence ou un jour inhabituel.","mark.title":"Marquer le {date}","mode.away":"Tout le monde \xE9tait absent","mode.blind":"Habitus \xE9tait arr\xEAt\xE9","mode.forgotten":"Oubli\xE9","mode.paused":"Apprentissage en pause","mode.unusual":"Marqu\xE9 comme inhabituel","next.likely":"Probable \xE0 {chance}","next.likely_around":"Probable \xE0 {chance}, vers {time}","next.title":"Ensuite","next.unknown":"Pas encore connu","next.unknown_text":"Il faut quelques \xE9pisodes pour apprendre.","now.end":"Terminer","now.end_activity":"Terminer {activity}","now.nothing":"Rien en cours","now.nothing_seen":"Rien de d\xE9tect\xE9","now.paused":"L'apprentissage est en pause.","now.since":"Depuis {time}","now.title":"Maintenant","page.review":"Questions","page.routines":"Routines","page.tags":"Tags","page.timeline":"Chronologie","panel.settings":"Param\xE8tres de Habitus","panel.sidebar":"Barre lat\xE9rale","reading.above":"utilis\xE9 au-dessus de {above}","reading.below":"utilis\xE9 en dessous de {below}","reading.between":"utilis\xE9 de {above} \xE0 {below}","reading.chart":"Mesure, de {lowest} \xE0 {highest}","reading.days":{one:"{count} jour",other:"{count} jours"},"reading.found":"Constat\xE9\xA0: {facts}.","reading.none":"L'historique n'a aucune mesure pour cette p\xE9riode.","reading.not_found":"Aucun seuil n'a encore \xE9t\xE9 trouv\xE9. Il faut une ou deux utilisations.","reading.rise":"utilis\xE9 lors d'une hausse rapide de {value}","reading.standby":"veille \xE0 {value}","reading.typed":"Votre seuil\xA0: {facts}.","reading.uses":{one:"{count} utilisation en {days}",other:"{count} utilisations en {days}"},"reason.against.context":"Ce qui a servi d'autre \xE0 ce moment-l\xE0 ne correspond pas","reason.against.context_of":"Le moment o\xF9 {object} a servi ne correspond pas","reason.against.definition":"L'utilisation de ses objets suffit rarement \xE0 elle seule","reason.against.duration":"Sa dur\xE9e ne correspond pas","reason.against.earlier":"Le temps \xE9coul\xE9 depuis la derni\xE8re fois ne correspond pas","reason.against.main":"Ses objets ont davantage servi \xE0 un autre moment de ses horaires","reason.against.pattern":"Il ne ressemble pas aux \xE9pisodes que vous avez confirm\xE9s","reason.against.rival":"Une autre activit\xE9 pourrait aussi l'expliquer","reason.against.rules":"L'utilisation \xE0 elle seule ne l'indique pas","reason.against.several":"Le nombre d'utilisations n'\xE9tait pas typique","reason.against.silence":"Le calme qui a suivi ne correspond pas","reason.against.stayed":"Quelqu'un a \xE9t\xE9 vu partir","reason.against.time":"L'heure est inhabituelle","reason.against.used":"{object} a servi, ce qui n'en est pas typique","reason.for.by_hand":"Il a \xE9t\xE9 d\xE9marr\xE9 \xE0 la main","reason.for.context":"Ce qui a servi d'autre \xE0 ce moment-l\xE0 correspond","reason.for.context_of":"Le moment o\xF9 {object} a servi correspond","reason.for.definition":"Ses objets ont \xE9t\xE9 utilis\xE9s, ce qui suffit en g\xE9n\xE9ral","reason.for.duration":"Sa dur\xE9e correspond","reason.for.earlier":"Le temps \xE9coul\xE9 depuis la derni\xE8re fois correspond","reason.for.main":"C'\xE9tait la principale utilisation de ses objets dans ses horaires","reason.for.pattern":"Il ressemble aux \xE9pisodes que vous avez confirm\xE9s","reason.for.rival":"Aucune autre activit\xE9 ne l'explique mieux","reason.for.rules":"L'utilisation \xE0 elle seule l'indique","reason.for.several":"Il y a eu plusieurs utilisations ensemble","reason.for.silence":"Le calme qui a suivi correspond","reason.for.stayed":"Personne n'a \xE9t\xE9 vu partir","reason.for.time":"L'heure correspond","reason.for.used":"{object} a servi, ce qui en est typique","review.adjust":"Ajuster","review.adjust_text":"Choisissez ce que c'\xE9tait, et quand.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"Non, c'\xE9tait\xA0:","review.legend":"Habitus pose au plus trois questions par jour\xA0: celles qui lui apprendraient le plus. Vous pouvez les laisser sans r\xE9ponse.","review.no":"Non","review.none":"Aucune question","review.question":"\xC9tait-ce \xAB\xA0{activity}\xA0\xBB\xA0?","review.skip":"Passer","review.times":"Oui, mais \xE0\xA0:","review.unlogged":"Cela ne figure pas dans le journal.","review.yes":"Oui","routine.adopt":"Ajouter","routine.adopt_object":"Ajouter {object} \xE0 {activity}","routine.any_time":"sans heure habituelle, pendant {duration}","routine.learned":"\xC9galement utilis\xE9 pendant l'activit\xE9","routine.learned_text":"Une fois ajout\xE9, un objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","routine.legend":"Chaque point est un d\xE9but au cours des quatre derni\xE8res semaines, et chaque bande une heure habituelle. Une nuit compte pour le jour o\xF9 elle commence.","routine.not_seen":"jamais observ\xE9","routine.not_while":"pas pendant {name}","routine.only_while":"seulement pendant {name}","routine.seen_once":"observ\xE9 une fois, pendant {duration}","routine.seen_twice":"observ\xE9 deux fois, pendant {duration}","routine.sustains":"la prolonge","routine.usual":"vers {time}, pendant {duration}","routine.usual_on":"vers {time}, pendant {duration}, {kept} jours sur {days}","routine.weekdays":"Semaine","routine.weekend":"Week-end","status.learning":"En apprentissage","status.overdue":"En retard","status.running_long":"Se prolonge","status.unknown":"\xC9tat inconnu","status.unmonitored":"Non surveill\xE9","tag.covered":"Couvert","tag.interfered":"Mouvement \xE0 proximit\xE9","tag.picked_up":"En main","tag.still":"Immobile","tag.unheard":"Non capt\xE9","tags.add_object":"Ajouter un objet","tags.add_reader":"Ajouter un lecteur","tags.connected":"Connect\xE9","tags.disconnected":"Non connect\xE9","tags.find":"Chercher un objet","tags.legend":"Un tag au repos trace une ligne plate, et un tag qui bouge un nuage de points. S'il est mal lu, tournez-le ou rapprochez une antenne.","tags.next":"Objets suivants","tags.no_objects":"Aucun objet avec un tag","tags.no_objects_text":"Collez un tag sur un objet, ajoutez-le, puis prenez-le en main quand on vous le demande.","tags.no_phase":"N'indique pas la phase","tags.no_reader":"Aucun lecteur RFID","tags.no_reader_text":"Habitus fonctionne sans. Avec un lecteur UHF, un autocollant sur une tasse ou un livre indique quand on les prend en main.","tags.page":"{first}\u2013{last} sur {total}","tags.previous":"Objets pr\xE9c\xE9dents","tags.quality":"Qualit\xE9 du signal","tags.read_rate":"{rate} lectures/s","tags.trace":"Phase des {seconds} derni\xE8res secondes","tags.unplugged":"Antenne {antenna} d\xE9branch\xE9e","timeline.add":"Ajouter un \xE9pisode","timeline.confirm_day":"Confirmer le jour","timeline.confirm_day_means":"Tout ce qui est affich\xE9 est exact, et rien ne manque","timeline.confirmed_until":"Confirm\xE9 jusqu'\xE0 {time}","timeline.date":"Date","timeline.day":"Jour","timeline.hint_drag":"Faites glisser le long d'une ligne pour ajouter un \xE9pisode.","timeline.hint_select":"S\xE9lectionnez un \xE9pisode ou une utilisation pour voir les raisons. Les \xE9pisodes soulign\xE9s sont confirm\xE9s.","timeline.next.day":"Jour suivant","timeline.next.week":"Semaine suivante","timeline.no_episodes":"Aucun \xE9pisode n'a \xE9t\xE9 reconnu. S\xE9lectionnez une utilisation pour savoir pourquoi.","timeline.no_use":"Aucun objet n'a \xE9t\xE9 utilis\xE9 sur cette p\xE9riode.","timeline.previous.day":"Jour pr\xE9c\xE9dent","timeline.previous.week":"Semaine pr\xE9c\xE9dente","timeline.today":"Aujourd'hui","timeline.week":"Semaine","timeline.zoom_in":"Zoomer","timeline.zoom_out":"D\xE9zoomer","times.backwards":"La fin doit suivre le d\xE9but. Pour une nuit, v\xE9rifiez les dates.","times.end":"Heure de fin","times.future":"Cette heure n'est pas encore arriv\xE9e.","times.incomplete":"Indiquez une date et une heure compl\xE8tes pour le d\xE9but et la fin.","times.skipped":"Cette heure a \xE9t\xE9 saut\xE9e lors du changement d'heure.","times.start":"Heure de d\xE9but","times.too_long":"Un \xE9pisode peut durer {days} jours au plus.","undo.add":"Annuler l'ajout de {time}","undo.confirm":"Annuler la confirmation de {time}","undo.delete":"Annuler la suppression de {time}","undo.manual":"Annuler le d\xE9but ou la fin manuels de {time}","undo.other":"Annuler la correction de {time}","undo.relabel":"Annuler le changement d'activit\xE9 de {time}","undo.review":"Annuler la confirmation de la journ\xE9e de {time}","undo.trim":"Annuler le changement d'horaires de {time}","unmonitored.names":"Sans surveillance\xA0: {activities}.","unmonitored.text":"Des capteurs sont indisponibles ou Habitus est en panne\xA0: il ne peut pas dire si tout va bien.","usage.idle":"Inutilis\xE9","usage.in_use":"Utilis\xE9","usage.unknown":"Inconnu","use.add":"Ajouter comme {activity}","use.next":"Utilisation suivante","use.none":"Il n'a pas servi ce jour-l\xE0.","use.part_of":"Fait partie de {activity}","use.previous":"Utilisation pr\xE9c\xE9dente","use.unclaimed":"Cet objet ne d\xE9marre ni ne prolonge aucune activit\xE9.","use.whole_day":"Journ\xE9e enti\xE8re","use.why_not":"Pourquoi pas {activity}\xA0?","use.why_not_at":"Pourquoi pas {activity} \xE0 {time}\xA0?","why.against":"Contre, avec {share} du poids","why.for":"Pour, avec {share} du poids","why.no_record":"Ses raisons ne sont pas enregistr\xE9es.","why.sure":"Habitus en est s\xFBr \xE0 {chance}.","why.title":"Pourquoi"}});var D3,E3=l(()=>{D3={"card.description":"Wat het huishouden doet, wat er daarna komt, en de laatste uren als tijdlijn.","card.entities_help":"Zonder keuze verschijnen de activiteiten die in de periode plaatsvonden.","card.missing":"{entity} is geen sensor van een Habitus-activiteit. Misschien is hij hernoemd of verwijderd.","card.no_episodes":"Geen episodes in deze periode.","card.option.entities":"Activiteiten op de tijdlijn","card.option.hours_to_show":"Te tonen uren","card.option.show_now_next":"\u2018Nu\u2019 en \u2018Hierna\u2019 tonen","card.option.show_objects":"Gebruik van objecten tonen","card.option.show_timeline":"Tijdlijn tonen","card.option.title":"Titel","card.wrong_entities":"entities moet een lijst met activiteitssensoren zijn.","card.wrong_hours":"hours_to_show moet een getal van 1 tot en met {most} zijn.","common.close":"Sluiten","common.more":"{count} andere","common.objects":"Objecten","common.undo":"Ongedaan maken","common.unreachable":"Home Assistant is niet bereikbaar.","done.added":"Episode toegevoegd","done.adopted":"{object} houdt {activity} nu gaande, maar start de activiteit nooit","done.answer.added":"Episode toegevoegd","done.answer.already_answered":"Dat was al beantwoord, dus er is niets gewijzigd","done.answer.confirmed":"Episode bevestigd","done.answer.deleted":"Episode verwijderd","done.answer.gone":"Die vraag staat niet meer open, dus er is niets gewijzigd","done.answer.relabelled":"Episode gewijzigd","done.answer.skipped":"Vraag overgeslagen","done.answer.trimmed":"Episode gewijzigd","done.answered":"Antwoord opgeslagen","done.changed":"Episode gewijzigd","done.confirmed":"Episode bevestigd","done.day_confirmed":"Dag bevestigd","done.day_confirmed_so_far":"Dag tot nu toe bevestigd","done.deleted":"Episode verwijderd","done.ended":"{activity} is be\xEBindigd","done.marked.away":"{date} is gemarkeerd als afwezig","done.marked.unusual":"{date} is gemarkeerd als ongebruikelijk","done.marked.usual":"{date} is gemarkeerd als gewoon","done.undone":"Ongedaan gemaakt","episode.activity":"Activiteit","episode.add":"Toevoegen","episode.add_title":"Episode toevoegen","episode.by_hand":"Dit is bevestigd of met de hand ingevoerd, en Habitus leert ervan.","episode.confirm":"Bevestigen","episode.delete":"Verwijderen","episode.end":"Einde","episode.end_now":"Nu be\xEBindigen","episode.joined":"Ze wordt samengevoegd met de episode van {times}.","episode.save":"Opslaan","episode.start":"Begin","episode.who":"Wie: {person}","episode.will_learn":"Habitus leert van de objecten die in gebruik waren.","hold.answers":"Uit antwoorden op vragen heeft Habitus geleerd dat zulk gebruik niet de activiteit is.","hold.at_least":"Het moet minstens {duration} duren.","hold.automated":"Een automatisering of een robot veroorzaakte het, geen mens.","hold.came_back":"Dit gebruik be\xEBindigde de activiteit: er kwam iemand terug.","hold.corrected":"Volgens een correctie gebeurde het toen niet.","hold.days":"Het was niet een van de dagen van de activiteit.","hold.doubted":"Het lijkt niet op de bevestigde episodes.","hold.hours":"Het viel buiten de uren van de activiteit.","hold.in_progress":"Het is nog bezig en staat dus nog niet in het logboek.","hold.left_on":"Na {duration} geldt het object als aan laten staan.","hold.minor":"Een groter gebruik in dezelfde uren is als de activiteit geteld.","hold.not_while":"De voorwaarde \u2018Niet tijdens\u2019 sloot het uit: {causes}.","hold.only_while":"Aan de voorwaarde \u2018Alleen tijdens\u2019 was niet voldaan: {causes}.","hold.other":"Het is niet herkend.","hold.person":"{causes} was niet thuis.","hold.rival":"Iets anders verklaarde het beter: {causes}.","hold.settled":"Nu zou Habitus het herkennen, maar het logboek van die tijd is eerder geschreven.","hold.sustaining":"Dit object houdt de activiteit gaande, maar start haar nooit.","hold.too_brief":"Met {duration} was het te kort voor deze activiteit.","hold.undecided":"Het is nog te vroeg om dat te zeggen.","home.absent":"Habitus is niet actief","home.absent_text":"De integratie is niet toegevoegd, is uitgeschakeld of wordt opnieuw geladen.","home.add_activities":"Activiteiten toevoegen","home.forbidden":"Deze geschiedenis is priv\xE9","home.forbidden_text":"Je account mag niet alle entiteiten lezen waaruit ze bestaat.","home.no_activities":"Nog geen activiteiten","home.no_activities_text":"Een activiteit is een naam en de dingen die erbij horen, zoals een waterkoker en een mok. Habitus vult het verleden aan uit de geschiedenis die Home Assistant heeft bewaard.","home.open_settings":"Instellingen openen","home.progress":"Eerder gebruik wordt uit de geschiedenis gelezen\u2026 {share}","home.starting":"Habitus start op","home.starting_text":"Het haalt in wat er in huis is gebeurd.","home.unknown":"Habitus kan niet worden getoond","home.unknown_text":"Laad de pagina opnieuw.","lanes.at_home":"{person} thuis","lanes.automated":"Veroorzaakt door een automatisering of een robot","lanes.conditions":"Voorwaarden","lanes.confirmed":"bevestigd","lanes.held":"Tijden van: {condition}","lanes.in_progress":"bezig","lanes.not_counted":"Niet meegeteld","lanes.unavailable":"Niet beschikbaar","lanes.use_of":"Gebruik van {object}","mark.as.away":"Afwezig","mark.as.unusual":"Ongebruikelijk","mark.as.usual":"Gewoon","mark.means.away":"Er was niemand thuis.","mark.means.unusual":"Bijvoorbeeld ziekte of gasten.","mark.means.usual":"Markeringen van de dag verwijderen.","mark.open":"Dag markeren","mark.text":"Van een afwezige of ongebruikelijke dag leert Habitus niets over de routine.","mark.title":"{date} markeren","mode.away":"Iedereen was afwezig","mode.blind":"Habitus was niet actief","mode.forgotten":"Vergeten","mode.paused":"Leren was gepauzeerd","mode.unusual":"Gemarkeerd als ongebruikelijk","next.likely":"{chance} kans","next.likely_around":"{chance} kans, rond {time}","next.title":"Hierna","next.unknown":"Nog niet bekend","next.unknown_text":"Er zijn een paar episodes nodig om van te leren.","now.end":"Be\xEBindigen","now.end_activity":"{activity} be\xEBindigen","now.nothing":"Niets bezig","now.nothing_seen":"Niets gezien","now.paused":"Leren is gepauzeerd.","now.since":"Sinds {time}","now.title":"Nu","page.review":"Vragen","page.routines":"Routines","page.tags":"Tags","page.timeline":"Tijdlijn","panel.settings":"Habitus-instellingen","panel.sidebar":"Zijbalk","reading.above":"in gebruik boven {above}","reading.below":"in gebruik onder {below}","reading.between":"in gebruik van {above} tot {below}","reading.chart":"Meetwaarde, van {lowest} tot {highest}","reading.days":{one:"{count} dag",other:"{count} dagen"},"reading.found":"Gevonden: {facts}.","reading.none":"De geschiedenis heeft voor deze tijd geen meetwaarde.","reading.not_found":"Er is nog geen grens gevonden. Daar zijn een of twee keer gebruik voor nodig.","reading.rise":"in gebruik bij een snelle stijging van {value}","reading.standby":"stand-by {value}","reading.typed":"Jouw grens: {facts}.","reading.uses":"{count} keer gebruikt in {days}","reason.against.context":"Wat er verder rond die tijd werd gebruikt, past niet","reason.against.context_of":"Wanneer {object} werd gebruikt, past niet","reason.against.definition":"Alleen gebruik van de objecten is zelden genoeg","reason.against.duration":"De duur past niet","reason.against.earlier":"De tijd sinds de vorige keer past niet","reason.against.main":"De objecten werden binnen de uren op een ander moment meer gebruikt","reason.against.pattern":"Het lijkt niet op de episodes die je hebt bevestigd","reason.against.rival":"Een andere activiteit kan het ook verklaren","reason.against.rules":"Het gebruikspatroon alleen wijst er niet op","reason.against.several":"Het aantal keren gebruik was niet typisch","reason.against.silence":"De stilte erna past niet","reason.against.stayed":"Er is iemand weg zien gaan","reason.against.time":"Het tijdstip is er ongebruikelijk voor","reason.against.used":"{object} werd gebruikt, wat er niet typisch voor is","reason.for.by_hand":"Ze is met de hand gestart","reason.for.context":"Wat er verder rond die tijd werd gebruikt, past","reason.for.context_of":"Wanneer {object} werd gebruikt, past","reason.for.definition":"De objecten werden gebruikt, wat meestal genoeg is","reason.for.duration":"De duur past","reason.for.earlier":"De tijd sinds de vorige keer past","reason.for.main":"Het was het grootste gebruik van de objecten binnen de uren","reason.for.pattern":"Het lijkt op de episodes die je hebt bevestigd","reason.for.rival":"Geen andere activiteit verklaart het beter","reason.for.rules":"Het gebruikspatroon alleen wijst er al op","reason.for.several":"Er was meerdere keren gebruik bij elkaar","reason.for.silence":"De stilte erna past","reason.for.stayed":"Er is niemand weg zien gaan","reason.for.time":"Het tijdstip past","reason.for.used":"{object} werd gebruikt, wat er typisch voor is","review.adjust":"Aanpassen","review.adjust_text":"Kies wat het was en wanneer.","review.count":{one:"{count} vraag",other:"{count} vragen"},"review.instead":"Nee, het was:","review.legend":"Habitus stelt hoogstens drie vragen per dag: die waarvan het het meest zou leren. Je hoeft ze niet te beantwoorden.","review.no":"Nee","review.none":"Geen vragen","review.question":"Was dit \u2018{activity}\u2019?","review.skip":"Overslaan","review.times":"Ja, maar om:","review.unlogged":"Het staat niet in het logboek.","review.yes":"Ja","routine.adopt":"Toevoegen","routine.adopt_object":"{object} aan {activity} toevoegen","routine.any_time":"niet op een vaste tijd, {duration} lang","routine.learned":"Ook gebruikt tijdens de activiteit","routine.learned_text":"Een toegevoegd object houdt de activiteit gaande, maar start haar nooit.","routine.legend":"Elke stip is een begin in de laatste vier weken, en elke band een gebruikelijke tijd. Een nacht telt voor de dag waarop hij begint.","routine.not_seen":"niet gezien","routine.not_while":"niet tijdens {name}","routine.only_while":"alleen tijdens {name}","routine.seen_once":"\xE9\xE9n keer gezien, {duration} lang","routine.seen_twice":"twee keer gezien, {duration} lang","routine.sustains":"houdt het gaande","routine.usual":"rond {time}, {duration} lang","routine.usual_on":"rond {time}, {duration} lang, op {kept} van {days} dagen","routine.weekdays":"Doordeweeks","routine.weekend":"Weekend","status.learning":"Leert nog","status.overdue":"Te laat","status.running_long":"Duurt langer","status.unknown":"Status onbekend","status.unmonitored":"Niet bewaakt","tag.covered":"Afgedekt","tag.interfered":"Beweging in de buurt","tag.picked_up":"Opgepakt","tag.still":"Ligt stil","tag.unheard":"Niet ontvangen","tags.add_object":"Object toevoegen","tags.add_reader":"Lezer toevoegen","tags.connected":"Verbonden","tags.disconnected":"Niet verbonden","tags.find":"Object zoeken","tags.legend":"Een tag in rust tekent een vlakke lijn, een bewegende tag geeft verspreide punten. Wordt een tag zwak gelezen, draai hem dan of zet een antenne dichterbij.","tags.next":"Volgende objecten","tags.no_objects":"Geen objecten met een tag","tags.no_objects_text":"Plak een tag op iets, voeg een object toe en pak het op als dat wordt gevraagd.","tags.no_phase":"Meldt geen fase","tags.no_reader":"Geen RFID-lezer","tags.no_reader_text":"Habitus werkt ook zonder. Met een UHF-lezer vertelt een sticker op een mok of boek wanneer die wordt opgepakt.","tags.page":"{first}\u2013{last} van {total}","tags.previous":"Vorige objecten","tags.quality":"Signaalkwaliteit","tags.read_rate":"{rate} lezingen/s","tags.trace":"Fase in de laatste {seconds} seconden","tags.unplugged":"Antenne {antenna} niet aangesloten","timeline.add":"Episode toevoegen","timeline.confirm_day":"Dag bevestigen","timeline.confirm_day_means":"Alles wat je ziet klopt, en er ontbreekt niets","timeline.confirmed_until":"Bevestigd tot {time}","timeline.date":"Datum","timeline.day":"Dag","timeline.hint_drag":"Sleep langs een rij om een episode toe te voegen.","timeline.hint_select":"Kies een episode of een gebruik om de redenen te zien. Onderstreepte episodes zijn bevestigd.","timeline.next.day":"Volgende dag","timeline.next.week":"Volgende week","timeline.no_episodes":"Er is geen episode herkend. Kies een gebruik om te zien waarom niet.","timeline.no_use":"In deze periode is geen object gebruikt.","timeline.previous.day":"Vorige dag","timeline.previous.week":"Vorige week","timeline.today":"Vandaag","timeline.week":"Week","timeline.zoom_in":"Inzoomen","timeline.zoom_out":"Uitzoomen","times.backwards":"Het einde moet na het begin liggen. Controleer bij een nacht de datums.","times.end":"Eindtijd","times.future":"Die tijd ligt in de toekomst.","times.incomplete":"Geef een volledige datum en tijd voor het begin en het einde.","times.skipped":"Die tijd is overgeslagen toen de klok vooruit ging.","times.start":"Begintijd","times.too_long":"Een episode mag hoogstens {days} dagen duren.","undo.add":"Toevoeging van {time} ongedaan maken","undo.confirm":"Bevestiging van {time} ongedaan maken","undo.delete":"Verwijdering van {time} ongedaan maken","undo.manual":"Handmatig begin of einde van {time} ongedaan maken","undo.other":"Correctie van {time} ongedaan maken","undo.relabel":"Wijziging van de activiteit van {time} ongedaan maken","undo.review":"Bevestiging van de dag van {time} ongedaan maken","undo.trim":"Wijziging van de tijden van {time} ongedaan maken","unmonitored.names":"Niet bewaakt: {activities}.","unmonitored.text":"Sensoren zijn niet beschikbaar of Habitus heeft een storing, dus het kan niet zeggen of alles in orde is.","usage.idle":"Ongebruikt","usage.in_use":"In gebruik","usage.unknown":"Onbekend","use.add":"Toevoegen als {activity}","use.next":"Volgend gebruik","use.none":"Het is op deze dag niet gebruikt.","use.part_of":"Deel van {activity}","use.previous":"Vorig gebruik","use.unclaimed":"Geen activiteit begint of loopt door met dit object.","use.whole_day":"Hele dag","use.why_not":"Waarom niet {activity}?","use.why_not_at":"Waarom niet {activity} om {time}?","why.against":"Tegen, met {share} van het gewicht","why.for":"Voor, met {share} van het gewicht","why.no_record":"De redenen zijn niet vastgelegd.","why.sure":"Habitus is hier {chance} zeker van.","why.title":"Waarom"}});function N2(){let{language:e}=G1().hass.locale;return e.split("-")[0]in $3?e:"en"}function m5(e,H,C){let V=()=>new Intl.NumberFormat(H,C);return b1(K0,JSON.stringify([H,C]),V).format(e)}function l5(e){return Object.hasOwn(p5,e)}function t(e,H={}){let C=N2(),V=$3[C.split("-")[0]][e];return(typeof V=="string"?V:V[new Intl.PluralRules(C).select(Number(H.count))]??V.other).replace(/\{(\w+)\}/g,(M,r)=>{let i=H[r];return typeof i=="number"?s2(i):i})}function U(e,H,C){return t(l5(e)?e:H,C)}function W2(e){return new Intl.ListFormat(N2()).format(e)}function s2(e,H={}){let{language:C,number_format:V}=G1().hass.locale,L=V in _3?_3[V]:C;return m5(e,L,V==="none"?{...H,useGrouping:!1}:H)}function y1(e){return m5(e,N2(),{style:"percent"})}function w1(e){let H=(M,r)=>m5(r,N2(),{style:"unit",unit:M});if(e<c)return H("second",Math.floor(e));let C=Math.round(e/c),[V,L]=[Math.floor(C/60),C%60];return[V&&H("hour",V),L&&H("minute",L)].filter(Boolean).join(" ")}function Q1({start:e,end:H}){return H-e<c?w1(H-e):w1((Math.floor(H/c)-Math.floor(e/c))*c)}async function z2(e){let H=e??{},{translation_domain:C,translation_key:V}=H,L=H.message?.replace(/^Validation error: /,"");if(!C||!V)return L??t("common.unreachable");let M=await G1().hass.loadBackendTranslation("exceptions",C).catch(()=>{}),r=`component.${C}.exceptions.${V}.message`;return M?.(r,H.translation_placeholders)||L}var $3,_3,K0,k=l(()=>{"use strict";d5();D();B3();T3();R3();E3();n5();$3={de:P3,en:p5,fr:F3,nl:D3},_3={comma_decimal:"en",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en",system:void 0},K0=new Map});var J0,N3,s1,s5=l(()=>{"use strict";b();E();K();D();_2();y();k();J0=5e3,N3={status:"starting",progress:null,paused:!1,activities:[],prediction:null,questions:[]},s1=class extends h{constructor(){super(...arguments);this.subscribe=()=>{clearTimeout(this.retry);let C=V=>this.overview={...N3,...V};this.subscription=this.hass?.connection.subscribeMessage(C,{type:"habitus/subscribe"},{resubscribe:!1}).catch(()=>{C(N3),this.isConnected&&(this.retry=setTimeout(this.subscribe,J0))})}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.hass?.connection.removeEventListener("ready",this.subscribe),clearTimeout(this.retry),this.subscription?.then(C=>C?.()).catch(()=>{}),this.subscription=void 0}willUpdate(){let{hass:C,overview:V,home:L}=this;if(C&&this.isConnected&&!this.subscription&&(C.connection.addEventListener("ready",this.subscribe),this.subscribe()),!C||!V)return;let M=C.config.time_zone,r=L?.clock.locale===C.locale&&L.clock.zone===M;if(r&&L.overview===V)return;let i=r?L.clock:new $2(C.locale,M);this.home=new E2(C.connection,i,!!C.user?.is_admin,V)}obstacle(){switch(this.home?.overview.status){case void 0:return n;case"forbidden":return X(h3,t("home.forbidden"),t("home.forbidden_text"));case"absent":return X(R2,t("home.absent"),t("home.absent_text"),U1(this.home,t("home.open_settings")));case"starting":return X(k3,t("home.starting"),t("home.starting_text"));case"ready":return;default:return X(R2,t("home.unknown"),t("home.unknown_text"))}}noActivities(C){return X(R2,t("home.no_activities"),t("home.no_activities_text"),U1(C,t("home.add_activities")))}progress({overview:C}){return C.progress===null?n:a`<label class="progress">
      <span>${t("home.progress",{share:y1(C.progress)})}</span>
      <progress .value=${C.progress}></progress>
    </label>`}};m([x({attribute:!1})],s1.prototype,"hass",2),m([S()],s1.prototype,"overview",2)});function z3(){return Promise.all([...I2].map(e=>e.refresh()))}var Y0,W3,I2,P,o1=l(()=>{"use strict";k();Y0=20,W3=500,I2=new Set;P=class{constructor(H,C){this.host=H;this.everyMs=C;this.latest=0;this.busy=!1;this.stale=!1;this.restUntil=0;H.addController(this)}get current(){return this.answered===this.question}hostConnected(){I2.add(this),this.refresh()}hostDisconnected(){I2.delete(this),clearTimeout(this.timer),this.latest++}ask(H,C,V){let[L,M]=[JSON.stringify(H),C!==this.news];[this.news,this.read]=[C,V],L!==this.question?(this.question=L,this.busy||this.refresh()):M&&(this.stale=!0,this.busy||this.schedule())}async refresh(){if(!this.read||!I2.has(this))return;clearTimeout(this.timer);let[H,C,V]=[++this.latest,performance.now(),this.question];[this.busy,this.stale]=[!0,!1];let L=await this.read().then(M=>({value:M,answered:V,error:void 0}),async M=>({error:await z2(M)}));if(H===this.latest){if(V!==this.question)return this.refresh();Object.assign(this,L),this.busy=!1,this.restUntil=C+Math.max(W3,Y0*(performance.now()-C)),this.host.requestUpdate(),this.schedule()}}schedule(){clearTimeout(this.timer);let H=Math.min(this.restUntil-performance.now(),this.everyMs);this.later(this.stale?H:this.everyMs)}later(H){let C=()=>document.hidden?this.later(W3):this.refresh();this.timer=setTimeout(C,H)}}});function u5(e,H){let C=!1,V=H&&{text:t("common.undo"),action(){C||j3(H,u5),C=!0}};j(G1(),"hass-notification",{id:"habitus",message:e,action:V,duration:X0})}async function j3(e,H){let[C]=await Promise.allSettled([e().finally(z3),new Promise(V=>setTimeout(V,C7))]);return C.status==="fulfilled"?u5(C.value.message,C.value.undo):H(await z2(C.reason)),C.status==="fulfilled"}var X0,C7,x5,v5,I3,z,B1=l(()=>{"use strict";d5();D();o1();y();k();X0=8e3,C7=600,x5=e=>new Date(Math.round(e*1e3)).toISOString(),v5=({start:e,end:H})=>({start:x5(e),end:x5(H)}),I3=(e,H)=>H.start!==e.start||H.end!==e.end;z=class{constructor(H,C){this.host=H;this.dialog=C;this.busy=!1}confirm(H){return this.correct(t("done.confirmed"),"confirm_episode",this.identify(H))}delete(H){return this.correct(t("done.deleted"),"delete_episode",this.identify(H))}add(H){let C={activity:this.sensor(H),...v5(H)};return this.correct(t("done.added"),"add_episode",C)}change(H,C){let V={...this.identify(H),...I3(H,C)&&v5(C)};if(C.activity===H.activity)return this.correct(t("done.changed"),"trim_episode",V);let L={...V,new_activity:this.sensor(C)};return this.correct(t("done.changed"),"relabel_episode",L)}confirmDay(H){let V=H<this.host.home.clock.today()?t("done.day_confirmed"):t("done.day_confirmed_so_far");return this.correct(V,"confirm_day",{date:J(H)})}markDay(H,C){return this.make(async()=>(await this.call("mark_days",{start_date:J(H),as:C}),{message:t(`done.marked.${C}`,{date:this.host.home.clock.date(H)})}))}answer(H,{answer:C,activity:V=H.activity,span:L=H}){let M={question_id:H.id,answer:C,...V!==H.activity&&{activity:this.sensor({activity:V})},...I3(H,L)&&v5(L)};return this.make(async()=>{let{result:r,correction_id:i}=(await this.call("answer_question",M,!0)).response;return{message:U(`done.answer.${r}`,"done.answered"),undo:i&&r!=="already_answered"?()=>this.takeBack(i):void 0}})}undo(H){return this.make(()=>this.takeBack(H))}end({entity_id:H,name:C}){return this.make(async()=>(await this.call("end_activity",{activity:H}),{message:t("done.ended",{activity:C})}))}adopt(H,C){return this.make(async()=>{let V={activity:H.entity_id,object:C.entity_id,sustaining:!0};return await this.call("add_object",V),{message:t("done.adopted",{object:C.name,activity:H.name}),undo:()=>this.disown(H,C)}})}async disown(H,C){let L=(await this.host.home.read("routines")).find(r=>r.activity===H.id),M=L?.sustaining.find(({id:r})=>r===C.id);return await this.call("remove_object",{activity:(L??H).entity_id,object:(M??C).entity_id}),{message:t("done.undone")}}async takeBack(H){return await this.call("undo_correction",{correction_id:H}),{message:t("done.undone")}}sensor({activity:H}){return this.host.home.activity(H)?.entity_id}identify(H){return{activity:this.sensor(H),at:x5(H.start)}}correct(H,C,V){return this.make(async()=>{let{response:L}=await this.call(C,V,!0);return{message:H,undo:()=>this.takeBack(L.correction_id)}})}async make(H){if(this.busy)return!1;this.busy=!0,this.host.requestUpdate();let C=await j3(H,V=>this.dialog?.isOpen()?this.dialog.refuse(V):u5(V));return this.busy=!1,this.host.requestUpdate(),C}call(H,C,V=!1){return this.host.home.connection.sendMessagePromise({type:"call_service",domain:"habitus",service:H,service_data:C,return_response:V})}}});function G(e,H,C,{look:V="",label:L,title:M,disabled:r=!1}={}){let i=r||e.busy;return a`<button
    class=${V}
    aria-label=${L??n}
    title=${M??n}
    aria-disabled=${i}
    @keydown=${o=>o.repeat&&o.key==="Enter"&&o.preventDefault()}
    @click=${o=>!i&&o.detail<2&&C()}
  >
    ${H}
  </button>`}var P1=l(()=>{"use strict";b()});function Z5({routine:e}){return e!=="on_track"&&e!=="learning"}function v2({routine:e}){return e==="unmonitored"}function q1(e){return Z5(e)?a`<span class="badge warning"
    >${U(`status.${e.routine}`,"status.unknown")}</span
  >`:n}function K1(e){let H=e.filter(v2).map(({name:V})=>V);if(!H.length)return n;let C=H.splice(H7);return C.length&&H.push(t("common.more",{count:C.length})),a`<p class="caution" role="status">
    <strong>${t("unmonitored.names",{activities:W2(H)})}</strong>
    ${t("unmonitored.text")}
  </p>`}var H7,j2=l(()=>{"use strict";b();k();H7=5});var O,I=l(()=>{"use strict";b();O=u`
  :host {
    display: block;
    color: var(--primary-text-color);
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    --accent-wash: color-mix(in srgb, var(--primary-color) 14%, transparent);
    --accent-text: var(--ha-color-on-primary-normal, var(--primary-color));
    --surface: var(--card-background-color);
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--primary-text-color);
    outline-offset: 1px;
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: var(--ha-font-size-l);
    font-weight: 500;
  }
  h3 {
    font-size: var(--ha-font-size-s);
    font-weight: 500;
    color: var(--secondary-text-color);
  }
  ul {
    list-style: none;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s);
  }
  .clip {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1;
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .card {
    background: var(--ha-card-background, var(--surface));
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    box-shadow: var(--ha-card-box-shadow, none);
    padding: 16px;
  }
  .cards {
    display: grid;
    gap: 16px;
    grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
  }
  .icon {
    width: 24px;
    height: 24px;
    flex: none;
    fill: currentColor;
  }
  .dot {
    width: 10px;
    height: 10px;
    flex: none;
    border-radius: 50%;
    background: var(--colour);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    flex: none;
    height: 40px;
    padding: 0 14px;
    border: 0;
    border-radius: 20px;
    background: none;
    color: var(--accent-text);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  button .icon {
    width: 20px;
    height: 20px;
  }
  button:hover,
  button.tonal {
    background-color: var(--accent-wash);
  }
  button:disabled,
  button[aria-disabled="true"] {
    color: var(--disabled-text-color);
    background: none;
    cursor: default;
  }
  .filled,
  button.filled:hover {
    background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
    color: var(--text-primary-color);
  }
  button.filled[aria-disabled="true"] {
    background: var(--wash);
    color: var(--disabled-text-color);
  }
  button.danger:not([aria-disabled="true"]) {
    color: var(--error-color);
  }
  .round {
    width: 40px;
    padding: 0;
    color: inherit;
  }
  .round .icon {
    width: 24px;
    height: 24px;
  }
  button.text {
    display: block;
    flex: 0 1 auto;
    height: auto;
    padding: 0;
    border-radius: 4px;
    background: none;
    color: inherit;
    font-weight: inherit;
    text-align: start;
  }
  button.text:hover {
    text-decoration: underline;
  }
  select,
  input:not([type="range"]) {
    height: 40px;
    min-width: 0;
    padding: 0 12px;
    border: 1px solid var(--divider-color);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
  .badge {
    flex: none;
    max-width: 100%;
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--wash);
    font-size: var(--ha-font-size-s);
    font-weight: 400;
    line-height: 20px;
  }
  .badge.warning {
    background: color-mix(in srgb, var(--warning-color) 28%, transparent);
  }
  .badge.good {
    background: color-mix(in srgb, var(--success-color) 24%, transparent);
  }
  .problem,
  .caution {
    padding: 10px 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--error-color) 14%, transparent);
    overflow-wrap: anywhere;
  }
  .caution {
    background: color-mix(in srgb, var(--warning-color) 22%, transparent);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 12px;
    max-width: 460px;
    margin: auto;
    padding: 40px 16px;
    text-align: center;
  }
  .empty > .icon {
    width: 48px;
    height: 48px;
    color: var(--secondary-text-color);
  }
  .empty p {
    color: var(--secondary-text-color);
  }
  .progress {
    display: grid;
    gap: 4px;
    color: var(--secondary-text-color);
  }
  progress {
    width: 100%;
    height: 4px;
    border: 0;
    appearance: none;
    background: var(--accent-wash);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--primary-color);
  }
  progress::-moz-progress-bar {
    background: var(--primary-color);
  }
`});var V7,L7,J1,c5=l(()=>{"use strict";b();E();B1();P1();y();j2();I();k();V7=2,L7=.01,J1=class extends h{constructor(){super(...arguments);this.actions=new z(this)}render(){let{activities:C,paused:V}=this.home.overview,L=C.filter(({since:i})=>i!==null),M=C.filter(i=>i.since===null&&Z5(i)&&!v2(i)),r=C.some(v2)?t("now.nothing_seen"):t("now.nothing");return L.sort((i,o)=>o.since-i.since),a`
      ${K1(C)}
      <div class="columns">
        <section aria-label=${t("now.title")}>
          <h3>${t("now.title")}</h3>
          ${L.length?L.map(i=>this.inProgress(i)):a`<p class="lead secondary">${r}</p>`}
          ${M.map(i=>a`<div class="row">${this.name(i)}${q1(i)}</div>`)}
          ${V?a`<p class="secondary">${t("now.paused")}</p>`:n}
        </section>
        <section aria-label=${t("next.title")}>
          <h3>${t("next.title")}</h3>
          ${this.next()}
        </section>
      </div>
    `}name({id:C,name:V,entity_id:L}){return a`<span class="dot" style=${this.home.tint(C)}></span>
      <button class="text clip" @click=${j1(L)}>${V}</button>`}inProgress(C){let V=()=>this.actions.end(C);return a`<div>
      <div class="row lead">${this.name(C)}</div>
      <div class="row wrap detail secondary">
        ${C.person?a`<span class="badge clip">${C.person}</span>`:n}
        ${t("now.since",{time:this.home.clock.recent(C.since)})}
        ${q1(C)}
        ${this.home.admin?G(this.actions,t("now.end"),V,{label:t("now.end_activity",{activity:C.name})}):n}
      </div>
    </div>`}next(){let{clock:C,overview:V}=this.home,[L,...M]=(V.prediction?.ranking??[]).flatMap(([o,A])=>{let p=this.home.activity(o);return p&&A>=L7?[{activity:p,chance:y1(A)}]:[]});if(!L)return a`<p class="lead secondary">${t("next.unknown")}</p>
        <p class="secondary">${t("next.unknown_text")}</p>`;let[{chance:r},i]=[L,V.prediction?.expected_start];return a`<div>
        <div class="row lead">${this.name(L.activity)}</div>
        <p class="row wrap detail secondary">
          ${i?t("next.likely_around",{chance:r,time:C.recent(i)}):t("next.likely",{chance:r})}
          ${v2(L.activity)?q1(L.activity):n}
        </p>
      </div>
      <ul class="row wrap">
        ${M.slice(0,V7).map(({activity:o,chance:A})=>a`<li class="badge clip">${o.name} · ${A}</li>`)}
      </ul>`}};J1.styles=[O,u`
      .caution {
        margin-bottom: 12px;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
        gap: 16px;
      }
      section {
        display: flex;
        flex-direction: column;
        gap: 4px;
        min-width: 0;
      }
      .lead {
        font-size: var(--ha-font-size-xl);
        line-height: 28px;
      }
      p.lead {
        font-size: var(--ha-font-size-l);
      }
      .detail {
        min-height: 28px;
        gap: 0 8px;
      }
      .detail button {
        height: 28px;
        padding: 0 8px;
      }
      ul.row {
        gap: 4px;
      }
    `],m([x({attribute:!1})],J1.prototype,"home",2),J1=m([f("habitus-now-next")],J1)});function S5(e){let H=new URLSearchParams(e);return{last:l2(H.get("date")??""),length:H.get("days")==="7"?7:1}}function h5({last:e,length:H}){let C=new URLSearchParams;return e!==void 0&&C.set("date",J(e)),H!==1&&C.set("days",String(H)),String(C)&&`?${C}`}var U3=l(()=>{"use strict";D()});var G3,Q3,q3=l(()=>{t1();p2();P2();G3=(e,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(e[L],L);return V},Q3=p1(class extends V1{constructor(e){if(super(e),e.type!==i1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],M=[],r=0;for(let i of e)L[r]=V?V(i,r):r,M[r]=C(i,r),r++;return{values:M,keys:L}}render(e,H,C){return this.dt(e,H,C).values}update(e,[H,C,V]){let L=m3(e),{values:M,keys:r}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=r,M;let i=this.ut??=[],o=[],A,p,d=0,s=L.length-1,v=0,g=M.length-1;for(;d<=s&&v<=g;)if(L[d]===null)d++;else if(L[s]===null)s--;else if(i[d]===r[v])o[v]=m1(L[d],M[v]),d++,v++;else if(i[s]===r[g])o[g]=m1(L[s],M[g]),s--,g--;else if(i[d]===r[g])o[g]=m1(L[d],M[g]),_1(e,o[g+1],L[d]),d++,g--;else if(i[s]===r[v])o[v]=m1(L[s],M[v]),_1(e,L[d],L[s]),s--,v++;else if(A===void 0&&(A=G3(r,v,g),p=G3(i,d,s)),A.has(i[d]))if(A.has(i[s])){let T=p.get(r[v]),Z1=T!==void 0?L[T]:null;if(Z1===null){let Z2=_1(e,L[d]);m1(Z2,M[v]),o[v]=Z2}else o[v]=m1(Z1,M[v]),_1(e,L[d],Z1),L[T]=null;v++}else B2(L[s]),s--;else B2(L[d]),d++;for(;v<=g;){let T=_1(e,o[g+1]);m1(T,M[v]),o[v++]=T}for(;d<=s;){let T=L[d++];T!==null&&B2(T)}return this.ut=r,$1(e,o),R}})});var K3=l(()=>{q3()});var Y1,J3=l(()=>{t1();p2();P2();Y1=p1(class extends V1{constructor(e){if(super(e),e.type!==i1.PROPERTY&&e.type!==i1.ATTRIBUTE&&e.type!==i1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!p3(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[H]){if(H===R||H===n)return H;let C=e.element,V=e.name;if(e.type===i1.PROPERTY){if(H===C[V])return R}else if(e.type===i1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return R}else if(e.type===i1.ATTRIBUTE&&C.getAttribute(V)===H+"")return R;return $1(e),H}})});var U2=l(()=>{J3()});function X1(e,{title:H,subtitle:C,style:V},L){let M=()=>e.shadowRoot.querySelector("dialog").close();return a`<dialog
    aria-labelledby="title"
    style=${V??n}
    @close=${()=>e.dispatchEvent(new Event("closed"))}
    @mousedown=${({target:i,currentTarget:o,detail:A})=>i===o&&A<2&&M()}
  >
    <div class="stack">
      <header class="row">
        ${W(F2,t("common.close"),M)}
        <div class="heading">
          <h2 id="title">${H}</h2>
          ${C?a`<p class="secondary">${C}</p>`:n}
        </div>
      </header>
      ${L}
    </div>
  </dialog>`}var C2,G2=l(()=>{"use strict";b();K();y();k();C2=u`
  dialog {
    width: 580px;
    max-width: calc(100vw - 32px);
    padding: 0;
    border: 0;
    border-radius: 24px;
    background: var(--ha-dialog-surface-background, var(--surface));
    color: inherit;
    box-shadow: var(--ha-box-shadow-l);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  dialog > .stack {
    gap: 16px;
    padding: 16px 24px;
  }
  dialog header {
    margin-inline-start: -10px;
  }
  .heading {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  dialog h2 {
    font-size: var(--ha-font-size-xl);
  }
  @media (max-width: 500px) {
    dialog {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-radius: 24px 24px 0 0;
      padding-bottom: env(safe-area-inset-bottom);
    }
  }
`});var Q2,C1,Y3=l(()=>{"use strict";b();E();U2();D();y();I();k();Q2=62,C1=class extends h{constructor(){super(...arguments);this.now=0}willUpdate(C){if(!C.has("span"))return;let{clock:V,span:L}=this;this.texts={start:V.fieldText(L.start),end:V.fieldText(L.end)},this.mistake=void 0}render(){return a`<div class="fields">${this.field("start")}${this.field("end")}</div>
      ${B(this.mistake)}`}field(C){let V=L=>{this.texts={...this.texts,[C]:L.target.value};let M=this.read();this.mistake=typeof M=="string"?M:void 0,j(this,"typed",this.mistake?null:M)};return a`<label>
      <span class="secondary small">${t(`times.${C}`)}</span>
      <input
        type="datetime-local"
        min="${m2}T00:00"
        max="${J(this.clock.today())}T23:59"
        .value=${Y1(this.texts[C])}
        @input=${V}
      />
    </label>`}read(){let[C,V]=[this.moments("start"),this.moments("end")];if(!C||!V)return t("times.incomplete");if(!C.length||!V.length)return t("times.skipped");let L=C.flatMap(r=>V.map(i=>({start:r,end:i}))).filter(({start:r,end:i})=>i>r),M=k1(L,({start:r,end:i})=>Math.abs(r-this.span.start)+Math.abs(i-this.span.end));return M?M.end>Math.max(this.now,Date.now()/1e3)?t("times.future"):M.end-M.start>Q2*Z?t("times.too_long",{days:Q2}):M:t("times.backwards")}moments(C){let{clock:V,texts:L}=this,M=[this.original[C],this.span[C]].find(r=>V.fieldText(r)===L[C]);return M===void 0?V.momentsOf(L[C]):[M]}};C1.styles=[O,u`
      :host,
      .fields {
        display: grid;
        gap: 8px 12px;
      }
      .fields {
        grid-template-columns: repeat(auto-fit, minmax(min(210px, 100%), 1fr));
      }
      label {
        display: grid;
        gap: 2px;
      }
    `],m([x({attribute:!1})],C1.prototype,"clock",2),m([x({attribute:!1})],C1.prototype,"span",2),m([x({attribute:!1})],C1.prototype,"original",2),m([x({type:Number})],C1.prototype,"now",2),m([S()],C1.prototype,"texts",2),m([S()],C1.prototype,"mistake",2),C1=m([f("habitus-span-fields")],C1)});function H2(e,H){return a`<div class="axis" aria-hidden="true">
    ${e.map(({moment:C,label:V})=>a`<span style="left: ${N(C,H)}%">${V}</span>`)}
  </div>`}function g5(e){let H="";for(let C=0;C<e.length;C+=2)H+=`M${e[C]} 0H${e[C+1]}V1H${e[C]}Z`;return H}function H1({name:e,entity_id:H}){return H?.startsWith("person.")?t("lanes.at_home",{person:e}):e}function q2(e,H){let C=[...e.uses,...e.automated];return Array.from({length:C.length/2},(V,L)=>({start:H+C[2*L],end:H+C[2*L+1]})).sort((V,L)=>V.start-L.start)}function K2(e,H,C){let{name:V,uses:L,automated:M,outages:r,circumstance:i}=e;return a`<svg
    class="uses ${i?"circumstance":""}"
    role="img"
    aria-label=${i?t("lanes.held",{condition:H1(e)}):t("lanes.use_of",{object:V})}
    preserveAspectRatio="none"
    viewBox="${C.start-H} 0 ${C.end-C.start} 1"
  >
    <path class="outage" d=${r.length?g5(r):n}>
      <title>${t("lanes.unavailable")}</title>
    </path>
    <path class="use automated" d=${M.length?g5(M):n}>
      <title>${t("lanes.automated")}</title>
    </path>
    <path class="use" d=${L.length?g5(L):n} />
  </svg>`}var L1,v1=l(()=>{"use strict";b();y();k();L1=u`
  .axis {
    position: relative;
    height: 24px;
    overflow: hidden;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .axis span {
    position: absolute;
    bottom: 0;
    padding: 0 4px 2px;
    border-left: 1px solid var(--divider-color);
    white-space: nowrap;
  }
  .uses {
    display: block;
    width: 100%;
    height: 8px;
  }
  .use {
    fill: var(--secondary-text-color);
    stroke: var(--secondary-text-color);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .circumstance .use {
    fill-opacity: 0.15;
    stroke-width: 1;
  }
  .automated {
    opacity: 0.35;
  }
  .outage {
    fill: var(--warning-color);
    opacity: 0.3;
  }
`});function J2(e,H,C){let V=H.end-H.start,L=e7.find(d=>d/V*C>=f5)??Z,M=Math.min(L,$/2),[r,i]=[[],e.startOf(e.dayOf(H.start))],o=i+Math.ceil((H.start-i)/M)*M,A=e.wall(o-M);for(let d=o;d<H.end;d+=M){let s=e.wall(d),v=Math.floor(s/Z),g=v>Math.floor(A/Z);if(g&&V>Z+$){let T=Z/V*C>=f5,Z1=e.dateAs(v,{weekday:"short",day:T?"numeric":void 0});r.push({moment:d,label:Z1,midnight:g})}else s%L===0&&r.push({moment:d,label:e.tick(s),midnight:g});A=s}let p=H.end-.7*f5/C*V;return r.map(d=>d.moment>p&&L<Z?{...d,label:""}:d)}var e7,f5,O5=l(()=>{"use strict";D();e7=[5,15,30,60,120,180,360,720,1440].map(e=>e*c),f5=53});function T1({start:e,end:H}){let C=Math.min(Math.max(M7,(H-e)/2),Z),V=Math.max(H,Date.now()/1e3-c);return{start:Math.floor((e-C)/c)*c,end:Math.ceil(Math.min(H+C,V)/c)*c}}function V2(e,H){let C=I1(innerWidth-r7,X3/3,X3);return H2(J2(e,H,C),H)}function b5(e,H,C,V){return a`<div class="track">
    ${V?a`<i style=${Y(V,C)}></i>`:n}${K2(e,H,C)}
  </div>`}function Y2(e,H,C,V){let{start:L=0,objects:M=[]}=e??{},r=(A,p)=>q2(A,L).some(({start:d,end:s})=>d<=p.end&&s>=p.start),i=({activities:A})=>A.includes(H.activity),o=A=>2*Number(i(A))+Number(r(A,H));return M.filter(A=>(i(A)||!A.circumstance)&&r(A,C)).sort((A,p)=>o(p)-o(A)).slice(0,V).map(A=>a`<span class="clip ${i(A)?"":"secondary"}" title=${H1(A)}
            >${H1(A)}</span
          >
          ${b5(A,L,C,H)}`)}var M7,r7,X3,L2,X2=l(()=>{"use strict";b();O5();D();y();v1();M7=15*c,r7=190,X3=340;L2=u`
  .chart {
    display: grid;
    grid-template-columns: minmax(120px, 30%) minmax(0, 1fr);
    column-gap: 12px;
    align-items: center;
    direction: ltr;
  }
  .track {
    position: relative;
    display: flex;
    align-items: center;
    height: 28px;
  }
  .track i {
    position: absolute;
    top: 0;
    bottom: 0;
    border-inline: 1px solid var(--colour);
    background: color-mix(in srgb, var(--colour) 22%, transparent);
  }
  .uses {
    position: relative;
  }
`});function t7([e,H,C]){let V=C>0?"for":"against",L=`reason.${V}.${e==="context"&&H?"context_of":e}`;if(!l5(L))return n;let M=Math.abs(C),r=t(`why.${V}`,{share:y1(M)});return a`<li class="row ${V}">
    ${w(C>0?l1:b3)}
    <span class="grow">${t(L,{object:H??""})}</span>
    <span class="weight" role="img" aria-label=${r} title=${r}
      ><i style="width: ${100*M}%"></i
    ></span>
  </li>`}function C0({confirmed:e,confidence:H,reasons:C}){return e?a`<p>${t("episode.by_hand")}</p>`:H===null&&!C.length?a`<p>${t("why.no_record")}</p>`:a`<section class="why" aria-label=${t("why.title")}>
    ${H===null?n:a`<p>${t("why.sure",{chance:y1(H)})}</p>`}
    <ul>
      ${C.map(t7)}
    </ul>
  </section>`}var H0,V0=l(()=>{"use strict";b();K();y();k();H0=u`
  .why p {
    font-weight: 500;
  }
  .why li {
    margin-top: 4px;
    overflow-wrap: anywhere;
  }
  .for {
    --side: var(--success-color);
  }
  .against {
    --side: var(--error-color);
  }
  .why .icon {
    width: 16px;
    height: 16px;
    color: var(--side);
  }
  .weight {
    width: 56px;
    background: var(--wash);
  }
  .weight i {
    display: block;
    height: 6px;
    min-width: 2px;
    background: var(--side);
  }
`});var i7,Q,k5=l(()=>{"use strict";b();E();U2();B1();P1();D();G2();o1();y();Y3();I();v1();X2();V0();k();i7=10,Q=class extends h{constructor(){super(...arguments);this.mistyped=!1;this.around=new P(this,6e4);this.actions=new z(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}willUpdate(C){C.has("draft")&&(this.edited=this.span=this.draft,this.draft.view?this.view=this.draft.view:this.frame());let V=Math.floor(this.view.start/Z)*Z,L=Math.min(Math.ceil(this.view.end/Z)*Z,V+Q2*Z),M={start:V,end:L};this.around.ask(M,this.home,()=>this.home.read("timeline",M))}firstUpdated(){this.dialog.showModal()}get editable(){return this.home.admin&&!this.draft.episode?.in_progress}setTimes(C){[this.span,this.edited,this.mistyped]=[C,{...this.edited,...C},!1]}frame(){this.view=T1(this.edited)}render(){let{edited:C,home:V,draft:L,view:M}=this,r=L.episode?.person,i={title:L.episode||L.question?V.activity(L.activity)?.name:t("episode.add_title"),subtitle:`${V.clock.datedRange(C)} \xB7 ${Q1(C)}`,style:V.tint(C.activity)};return X1(this,i,a`${r?a`<p>${t("episode.who",{person:r})}</p>`:n}
        ${this.explanation()}
        ${this.editable?[this.activityChoice(),this.timeFields()]:n}
        <div class="chart">
          <span></span>${V2(V.clock,M)}
          ${Y2(this.around.value,C,M,i7)}
          ${this.editable?[this.slider("start"),this.slider("end")]:n}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${B(this.refusal??this.around.error)}
          ${V.admin?this.buttons():n}
        </div>`)}explanation(){let{episode:C,question:V}=this.draft;return C?C0(C):a`<p>${t(V?"review.adjust_text":"episode.will_learn")}</p>`}activityChoice(){let C=V=>this.edited={...this.edited,activity:V.target.value};return a`<div class="row">
      <label class="secondary" for="activity">${t("episode.activity")}</label>
      <select id="activity" class="grow" @change=${C}>
        ${this.home.overview.activities.map(({id:V,name:L})=>a`<option value=${V} ?selected=${V===this.edited.activity}>${L}</option>`)}
      </select>
    </div>`}timeFields(){let C=({detail:V})=>{this.mistyped=!V,V&&(this.setTimes(V),this.frame())};return a`<habitus-span-fields
      .clock=${this.home.clock}
      .span=${this.span}
      .original=${this.draft}
      .now=${this.around.value?.now??0}
      @typed=${C}
    ></habitus-span-fields>`}overlap(){let{activity:C,start:V,end:L}=this.edited,{episode:M,question:r}=this.draft,i=r?.logged?r:M;if(C===i?.activity||this.actions.busy)return n;let o=this.around.value?.episodes.find(A=>A.activity===C&&A.start<L&&A.end>V);return!o||o.in_progress?n:a`<p class="secondary">
      ${t("episode.joined",{times:this.home.clock.range(o)})}
    </p>`}slider(C){let V=t(`episode.${C}`),{edited:L,view:M}=this,r=this.home.clock.time(L[C]),i=o=>{let A=M.start+o.target.valueAsNumber*c,p=(this.around.value?.now??M.end)-(C==="start"?c:0),[d,{start:s,end:v}]=[Math.min(A,p),this.edited],g=C==="start"?{start:d,end:Math.max(v,d+c)}:{start:Math.min(s,d-c),end:d};this.setTimes(g)};return a`<span class="row"><span class="grow secondary">${V}</span>${r}</span>
      <input
        type="range"
        aria-label=${V}
        aria-valuetext=${r}
        .max=${String((M.end-M.start)/c)}
        .value=${Y1(String(Math.floor((L[C]-M.start)/c)))}
        @input=${i}
        @change=${this.frame}
      />`}buttons(){let{edited:C,actions:V}=this,{episode:L,question:M}=this.draft,r=(o,A,p)=>G(V,o,()=>this.submit(p),{look:A,disabled:this.mistyped&&A==="filled"});if(M){let o=()=>V.answer(M,{answer:"yes",activity:C.activity,span:C});return a`<footer>${r(t("episode.save"),"filled",o)}</footer>`}if(!L)return a`<footer>
        ${r(t("episode.add"),"filled",()=>V.add(C))}
      </footer>`;if(L.in_progress)return a`<footer>
        ${r(t("episode.end_now"),"filled",()=>V.end(this.home.activity(L.activity)))}
      </footer>`;let i=this.mistyped||["activity","start","end"].some(o=>C[o]!==L[o]);return a`<footer>
      ${r(t("episode.delete"),"danger",()=>V.delete(L))}
      ${i?r(t("episode.save"),"filled",()=>V.change(L,C)):L.confirmed?n:r(t("episode.confirm"),"filled",()=>V.confirm(L))}
    </footer>`}async submit(C){this.refusal=void 0,await C()&&this.dialog.close()}};Q.styles=[O,L1,L2,C2,H0,u`
      /* Wider by a thumb, so that the thumb's middle lines up with the tracks. */
      input {
        width: calc(100% + 16px);
        height: 36px;
        margin: 0 -8px;
        appearance: none;
        background: linear-gradient(var(--divider-color) 0 0) center / calc(100% - 16px) 4px
          no-repeat;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        width: 16px;
        height: 24px;
        appearance: none;
        border-radius: 6px;
        background: var(--colour);
      }
      input::-moz-range-thumb {
        width: 16px;
        height: 24px;
        border: 0;
        border-radius: 6px;
        background: var(--colour);
      }
      /* On a short screen the dialog scrolls, and its buttons and refusals must stay in sight. */
      .foot {
        position: sticky;
        bottom: 0;
        margin: -8px -24px -16px;
        padding: 8px 24px 16px;
        background: var(--ha-dialog-surface-background, var(--surface));
      }
      dialog {
        scroll-padding-bottom: 72px;
      }
      footer {
        display: flex;
        justify-content: flex-end;
      }
      .danger {
        margin-inline: -14px auto;
      }
    `],m([x({attribute:!1})],Q.prototype,"home",2),m([x({attribute:!1})],Q.prototype,"draft",2),m([S()],Q.prototype,"edited",2),m([S()],Q.prototype,"view",2),m([S()],Q.prototype,"mistyped",2),m([S()],Q.prototype,"span",2),m([S()],Q.prototype,"refusal",2),m([q("dialog")],Q.prototype,"dialog",2),Q=m([f("habitus-episode-dialog")],Q)});var o7,a7,R1,x1,L0=l(()=>{"use strict";b();E();K3();K();B1();P1();k5();o1();y();I();v1();X2();k();o7=5,a7=3,R1=class extends h{constructor(){super(...arguments);this.around=new P(this,6e4)}willUpdate(){let C=T1(this.question);this.around.ask(C,null,()=>this.home.read("timeline",C))}render(){let{value:C,error:V}=this.around,L=T1(this.question);return a`<div class="chart">
        <span></span>${V2(this.home.clock,L)}
        ${Y2(C,this.question,L,o7)}
      </div>
      ${B(V)}`}};R1.styles=[O,L1,L2],m([x({attribute:!1})],R1.prototype,"home",2),m([x({attribute:!1})],R1.prototype,"question",2),R1=m([f("habitus-question-chart")],R1);x1=class extends h{constructor(){super(...arguments);this.actions=new z(this)}render(){let{questions:C}=this.home.overview;return a`<div class="page stack" tabindex="-1">
        ${C.length?a`<p class="secondary">${t("review.legend")}</p>`:X(c3,t("review.none"),t("review.legend"))}
        ${Q3(C,({id:V})=>V,V=>this.card(V))}
      </div>
      ${this.draft?a`<habitus-episode-dialog .home=${this.home} .draft=${this.draft} @closed=${this.closed}></habitus-episode-dialog>`:n}`}card(C){let{home:V}=this,L=t("review.question",{activity:V.activity(C.activity).name}),M=(p,d,s="",v)=>G(this.actions,p,()=>this.answer(C,d),{look:s,label:v}),r=(p,d)=>d.length?a`<div class="row wrap choices">
            <span class="secondary">${p}</span>
            ${d.slice(0,a7).map(([s,v])=>M(a`<span class="clip">${s}</span>`,v,"",`${p} ${s}`))}
          </div>`:n,{activity:i,start:o,end:A}=C;return a`<section class="card stack" aria-label=${L} style=${V.tint(i)}>
      <div>
        <h2 class="row"><span class="dot"></span>${L}</h2>
        <p class="secondary">${V.clock.datedRange(C)} · ${Q1(C)}</p>
        ${C.logged?n:a`<p class="secondary">${t("review.unlogged")}</p>`}
      </div>
      <habitus-question-chart .home=${V} .question=${C}></habitus-question-chart>
      <div class="row wrap">
        <div class="row grow answers">
          ${M([w(u3),t("review.yes")],{answer:"yes"},"tonal")}
          ${M([w(F2),t("review.no")],{answer:"no"},"tonal")}
        </div>
        <div class="row">
          <button @click=${()=>this.draft={activity:i,start:o,end:A,question:C}}>
            ${t("review.adjust")}
          </button>
          ${M(t("review.skip"),{answer:"skip"})}
        </div>
      </div>
      ${r(t("review.instead"),C.instead.map(p=>[V.activity(p).name,{answer:"yes",activity:p}]))}
      ${r(t("review.times"),C.times.map(p=>[V.clock.range(p),{answer:"yes",span:p}]))}
    </section>`}async answer(C,V){await this.actions.answer(C,V),this.keepFocus()}closed(){this.draft=void 0,this.keepFocus()}keepFocus(){document.activeElement===document.body&&this.page.focus({preventScroll:!0})}};x1.styles=[O,u`
      .page {
        max-width: 680px;
        margin: auto;
        outline: none;
      }
      h2 {
        overflow-wrap: anywhere;
      }
      .answers button {
        flex: 1;
        min-width: 96px;
      }
      .choices {
        gap: 4px;
      }
      .choices > span {
        width: 100%;
      }
      .choices button {
        max-width: 100%;
        padding: 0 8px;
        border: 1px solid var(--divider-color);
      }
    `],m([x({attribute:!1})],x1.prototype,"home",2),m([S()],x1.prototype,"draft",2),m([q(".page")],x1.prototype,"page",2),x1=m([f("habitus-review-view")],x1)});var w5,e2,e0=l(()=>{"use strict";b();E();K();B1();P1();D();o1();y();j2();I();v1();k();w5={start:0,end:Z},e2=class extends h{constructor(){super(...arguments);this.feed=new P(this,6e4);this.actions=new z(this)}willUpdate(){this.feed.ask(null,this.home,()=>this.home.read("routines"))}render(){return a`<div class="stack">
      ${K1(this.home.overview.activities)}
      <p class="secondary">${t("routine.legend")}</p>
      ${B(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map(C=>{let V=this.home.activity(C.activity);return V?this.card(V,C):n})}
      </div>
    </div>`}card(C,V){let{weekdays:L,weekend:M,objects:r,sustaining:i,learned:o}=V,{clock:A}=this.home,p=[0,6,12,18].map(d=>({moment:d*$,label:A.tick(d*$),midnight:!d}));return a`<section
      class="card stack"
      aria-label=${C.name}
      style=${this.home.tint(C.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${j1(C.entity_id)}>
            ${C.name}
          </button>
        </h2>
        ${q1(C)}${C.routine==="learning"?a`<span class="badge">${t("status.learning")}</span>`:n}
      </div>
      <div>
        ${H2(p,w5)} ${this.strip(t("routine.weekdays"),L)}
        ${this.strip(t("routine.weekend"),M)}
      </div>
      <ul class="row wrap" aria-label=${t("common.objects")}>
        ${r.map(({name:d})=>a`<li class="badge clip">${d}</li>`)}
        ${i.map(({name:d})=>a`<li class="badge clip">${d} <span class="secondary">· ${t("routine.sustains")}</span></li>`)}
      </ul>
      ${this.conditions(V)}
      ${o.length?a`<div>
              <h3>${t("routine.learned")}</h3>
              ${this.home.admin?a`<p class="secondary small">${t("routine.learned_text")}</p>`:n}
              ${o.map(d=>this.offer(C,d))}
            </div>`:n}
    </section>`}conditions({person:C,only_while:V,not_while:L}){let M=[...C?[t("episode.who",{person:C})]:[],...V.map(r=>t("routine.only_while",{name:H1(r)})),...L.map(r=>t("routine.not_while",{name:H1(r)}))];return M.length?a`<ul class="small secondary" aria-label=${t("lanes.conditions")}>
      ${M.map(r=>a`<li>${r}</li>`)}
    </ul>`:n}strip(C,V){let{starts:L,usual_times:M}=V,r=M.flatMap(({earliest:i,latest:o})=>[-Z,0,Z].map(A=>({start:i+A,end:o+A}))).filter(({start:i,end:o})=>o>0&&i<Z);return a`<div class="strip" aria-hidden="true">
        ${r.map(i=>a`<i class="band" style=${Y(i,w5)}></i>`)}
        ${L.map((i,o)=>a`<i class="start" style="left: ${N(i,w5)}%; top: ${15+70*(o+.5)/L.length}%"></i>`)}
      </div>
      <div class="small caption">
        <span class="secondary">${C}</span>
        <ul aria-label=${C}>
          ${this.describe(V).map(i=>a`<li>${i}</li>`)}
        </ul>
      </div>`}describe({starts:C,duration:V,usual_times:L}){if(V===null)return[t("routine.not_seen")];if(!L.length){let M=["routine.seen_once","routine.seen_twice"][C.length-1];return[t(M??"routine.any_time",{duration:w1(V)})]}return L.map(({usual:M,duration:r,kept:i,days:o})=>t(i<o?"routine.usual_on":"routine.usual",{time:this.home.clock.timeOfDay(M),duration:w1(r),kept:i,days:o}))}offer(C,V){let L=()=>this.actions.adopt(C,V),M=t("routine.adopt_object",{object:V.name,activity:C.name});return a`<div class="row">
      <span class="clip grow">${V.name}</span>
      ${this.home.admin?G(this.actions,[w(l1),t("routine.adopt")],L,{label:M}):n}
    </div>`}};e2.styles=[O,L1,u`
      .strip {
        position: relative;
        height: 32px;
        overflow: hidden;
        border-radius: 4px;
        background: linear-gradient(90deg, var(--divider-color) 1px, transparent 0) 0 / 25%
          var(--wash);
      }
      .axis {
        direction: ltr;
      }
      .caption {
        display: grid;
        grid-template-columns: 7em 1fr;
        margin: 2px 0 8px;
      }
      .caption:last-child {
        margin-bottom: 0;
      }
      i {
        position: absolute;
      }
      .band {
        top: 0;
        bottom: 0;
        min-width: 8px;
        background: color-mix(in srgb, var(--colour) 30%, transparent);
      }
      .start {
        width: 4px;
        height: 4px;
        margin: -2px;
        border-radius: 50%;
        background: var(--colour);
      }
      ul.row {
        gap: 4px;
      }
    `],m([x({attribute:!1})],e2.prototype,"home",2),e2=m([f("habitus-routine-view")],e2)});var M2,y5,M0,A7,u1,r0=l(()=>{"use strict";b();E();K();o1();y();I();k();M2=12,y5=10,M0=1.7,A7={minimumFractionDigits:1,maximumFractionDigits:1},u1=class extends h{constructor(){super(...arguments);this.search="";this.offset=0;this.feed=new P(this,400)}willUpdate(){let C={search:this.search,offset:this.offset,limit:M2};this.feed.ask(C,null,()=>this.home.read("signals",C))}render(){let{value:C,error:V}=this.feed;return C?C.readers.length?a`<div class="stack">
      ${B(V)}
      <ul class="card stack">
        ${C.readers.map(L=>this.reader(L))}
      </ul>
      ${C.total>M2||this.search||this.offset?this.finder(C.total):n}
      ${C.total||this.search?a`<p class="secondary">${t("tags.legend")}</p>`:X(T2,t("tags.no_objects"),t("tags.no_objects_text"),U1(this.home,t("tags.add_object")))}
      <div class="cards">${C.objects.map(L=>this.object(L))}</div>
    </div>`:X(T2,t("tags.no_reader"),t("tags.no_reader_text"),U1(this.home,t("tags.add_reader"))):B(V)}reader({name:C,connected:V,reports_phase:L,unplugged:M}){let r=i=>a`<span class="badge warning">${i}</span>`;return a`<li class="row wrap">
      ${w(T2)}<span class="clip grow">${C}</span>
      ${L===!1?r(t("tags.no_phase")):n}
      ${M.map(i=>r(t("tags.unplugged",{antenna:i})))}
      ${V?a`<span class="badge good">${t("tags.connected")}</span>`:r(t("tags.disconnected"))}
    </li>`}finder(C){let{offset:V}=this,L=M=>[this.search,this.offset]=[M.target.value,0];return a`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder=${t("tags.find")}
        aria-label=${t("tags.find")}
        @input=${L}
      />
      <span class="secondary"
        >${t("tags.page",{first:Math.min(V+1,C),last:Math.min(V+M2,C),total:C})}</span
      >
      ${W(N1,t("tags.previous"),()=>this.offset-=M2,!V)}
      ${W(W1,t("tags.next"),()=>this.offset+=M2,V+M2>=C)}
    </div>`}object({name:C,entity_id:V,usage:L,tags:M}){return a`<section class="card stack" aria-label=${C}>
      <div class="row">
        <h2 class="row clip grow">
          <button class="text clip" @click=${j1(V)}>${C}</button>
        </h2>
        <span class="badge ${L==="in_use"?"good":""}"
          >${U(`usage.${L}`,"usage.unknown")}</span
        >
      </div>
      ${M.map(r=>this.tag(r))}
    </section>`}tag({epc:C,state:V,read_rate:L,rssi:M,quality:r,trace:i}){let o=i.map(([A,p])=>`M${-A} ${-p}h0`).join("");return a`<div>
      <svg
        class="trace"
        role="img"
        aria-label=${t("tags.trace",{seconds:y5})}
        preserveAspectRatio="none"
        viewBox="${-y5} ${-M0} ${y5} ${2*M0}"
      >
        <path d=${o||n} />
      </svg>
      <div class="row wrap small facts">
        <span class="grow">${U(`tag.${V}`,"tag.unheard")}</span>
        <span class="secondary"
          >${t("tags.read_rate",{rate:s2(L,A7)})}</span
        >
        ${M===null?n:a`<span class="secondary">${Math.round(M)} dBm</span>`}
        <meter
          aria-label=${t("tags.quality")}
          title=${t("tags.quality")}
          max="100"
          low="30"
          high="60"
          optimum="100"
          .value=${r}
        ></meter>
        <span class="secondary" title=${C}>…${C.slice(-6)}</span>
      </div>
    </div>`}};u1.styles=[O,u`
      .trace {
        display: block;
        width: 100%;
        height: 72px;
        border-radius: 4px;
        background: var(--wash);
      }
      .trace path {
        fill: none;
        stroke: var(--primary-color);
        stroke-width: 3;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      .facts {
        margin-top: 6px;
        font-variant-numeric: tabular-nums;
      }
      meter {
        width: 40px;
      }
    `],m([x({attribute:!1})],u1.prototype,"home",2),m([S()],u1.prototype,"search",2),m([S()],u1.prototype,"offset",2),u1=m([f("habitus-tags-view")],u1)});var a1,t0=l(()=>{"use strict";b();E();U2();D();y();I();k();a1=class extends h{constructor(){super(...arguments);this.heading="";this.day=0;this.latest=0}willUpdate(C){C.has("day")&&(this.typed=void 0)}render(){return a`<input
        type="date"
        aria-label=${t("timeline.date")}
        min=${m2}
        max=${J(this.latest)}
        .value=${Y1(this.typed??J(this.day))}
        @input=${this.pick}
        @blur=${()=>this.typed=void 0}
        @click=${C=>C.target.showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`}pick(C){this.typed=C.target.value;let V=l2(this.typed);V!==void 0&&V<=this.latest&&j(this,"picked",V)}};a1.styles=[O,u`
      :host {
        position: relative;
        min-width: 140px;
        padding: 8px 4px;
        border-radius: 8px;
        text-align: center;
      }
      :host(:hover) {
        background: var(--wash);
      }
      input[type="date"] {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        padding: 0 4px;
        opacity: 0;
        cursor: pointer;
      }
      @media (pointer: fine) {
        input[type="date"]:focus-within {
          opacity: 1;
        }
      }
    `],m([x()],a1.prototype,"heading",2),m([x({type:Number})],a1.prototype,"day",2),m([x({type:Number})],a1.prototype,"latest",2),m([S()],a1.prototype,"typed",2),a1=m([f("habitus-date-field")],a1)});var n7,B5,i0=l(()=>{t1();p2();n7={},B5=p1(class extends V1{constructor(){super(...arguments),this.ot=n7}render(e,H){return H()}update(e,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return R}else if(this.ot===H)return R;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var o0=l(()=>{i0()});var a0,A0=l(()=>{"use strict";b();a0=u`
  .scroller {
    overflow-x: auto;
    direction: ltr;
    scroll-padding-left: 160px;
    isolation: isolate;
  }
  /* Zoomed in, the bar that scrolls sideways must be in sight. */
  @media (pointer: fine) {
    :host(:not([zoom="1"])) .scroller {
      max-height: max(320px, 100dvh - 370px);
    }
  }
  .sheet {
    position: relative;
    width: max-content;
    padding-bottom: 4px;
    user-select: none;
  }
  .lane {
    position: relative;
    display: grid;
    grid-template-columns: inherit;
    align-items: center;
  }
  /* Of hundreds of lanes, only those in sight are laid out and painted. */
  .activity,
  .object {
    content-visibility: auto;
  }
  .activity {
    height: 32px;
  }
  .object {
    height: 22px;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .lane:not(.ruler):hover {
    background: var(--wash);
  }
  .ruler {
    border-bottom: 1px solid var(--divider-color);
  }
  .lane + .ruler {
    padding-top: 12px;
  }
  .label {
    position: sticky;
    left: 0;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 8px;
    height: 100%;
    padding-right: 8px;
  }
  :host(:not([zoom="1"])) .label {
    background: var(--surface);
  }
  .track {
    position: relative;
    height: 100%;
    overflow-x: clip;
  }
  .pointable {
    display: flex;
    align-items: center;
    cursor: pointer;
  }
  .name {
    outline-offset: -2px;
  }
  .drawable {
    cursor: crosshair;
  }
  :host([zoom="1"]) .drawable {
    touch-action: pan-y pinch-zoom;
  }
  .backdrop {
    position: absolute;
    inset: 24px 0 0;
  }
  i {
    position: absolute;
    top: 0;
    bottom: 0;
  }
  .line {
    border-left: 1px solid var(--wash);
  }
  .midnight {
    border-left: 1px solid var(--divider-color);
  }
  .future {
    border-left: 2px solid var(--primary-color);
    background: color-mix(in srgb, var(--primary-text-color) 3%, transparent);
  }
  .mode {
    top: 3px;
    bottom: 3px;
    container-type: inline-size;
    text-align: center;
    line-height: 16px;
    background: repeating-linear-gradient(
      135deg,
      var(--disabled-text-color) 0 2px,
      transparent 2px 5px
    );
  }
  .mode span {
    padding: 1px 6px;
    background: var(--surface);
    font-style: normal;
    white-space: nowrap;
  }
  @container (max-width: 170px) {
    .mode span {
      display: none;
    }
  }
  button.episode {
    position: absolute;
    top: 6px;
    height: 20px;
    min-width: 4px;
    padding: 0;
    border-radius: 4px;
    background: var(--colour);
  }
  button.episode:hover {
    background: color-mix(in srgb, var(--colour) 75%, var(--primary-text-color));
  }
  .who {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--surface);
    color: var(--primary-text-color);
    font-size: 11px;
    line-height: 14px;
  }
  .confirmed::after {
    content: "";
    position: absolute;
    inset: auto 0 -4px;
    height: 2px;
    border-radius: 1px;
    background: var(--primary-text-color);
  }
  button.open {
    border-radius: 4px 0 0 4px;
  }
  .ghost {
    top: 6px;
    bottom: 6px;
    border: 1px dashed var(--colour);
    border-radius: 4px;
    background: color-mix(in srgb, var(--colour) 30%, transparent);
    pointer-events: none;
  }
  .ghost span {
    position: absolute;
    left: 100%;
    padding: 0 6px;
    background: var(--surface);
    font-size: var(--ha-font-size-s);
    font-style: normal;
    line-height: 18px;
    white-space: nowrap;
  }
  @media (pointer: coarse) {
    .activity {
      height: 40px;
    }
    .object {
      height: 30px;
    }
    button.episode {
      top: 10px;
    }
  }
`});function x2(e,H){let C=Math.abs(e)<100?{maximumSignificantDigits:3}:{maximumFractionDigits:0};return[s2(e,C),H].filter(Boolean).join("\xA0")}function n0({above:e,below:H,typed:C,found:V,unit:L}){let M=o=>o===null?"":x2(o,L);if((e??H??V?.rise??null)===null)return t("reading.not_found");let r=H===null?"above":e===null?"below":"between",i=[V?.standby!=null&&t("reading.standby",{value:M(V.standby)}),(e??H)!==null&&t(`reading.${r}`,{above:M(e),below:M(H)}),V?.rise!=null&&t("reading.rise",{value:M(V.rise)}),V&&t("reading.uses",{count:V.uses,days:t("reading.days",{count:V.days})})].filter(Boolean);return t(C?"reading.typed":"reading.found",{facts:i.join(", ")})}function d0(e,H,C,V){let{points:L,unit:M}=e,r=L.map(([,F])=>F).filter(F=>F!==null);if(!r.length)return a`<p class="reading secondary">${t("reading.none")}</p>`;let i=[e.above,e.below].filter(F=>F!==null),[o,A]=[Math.min(...r),Math.max(...r)],[p,d]=[Math.min(o,...i),Math.max(A,...i)],s=i.length&&d-p>d7*(i[0]-p)?.5:1,v=F=>100-100*((F-p)/(d-p)||0)**s,g=L.map(([F,R5],C5)=>{if(R5===null)return"";let O0=N(L[C5+1]?.[0]??C,H);return`${C5>0&&L[C5-1][1]!==null?"V":`M${N(F,H)} `}${v(R5)}H${O0}`}),[T,Z1]=[x2(o,M),x2(A,M)],Z2=F=>a`<span style="top: ${v(F)}%">${x2(F,M)}</span>`;return a`<div
    class="reading small"
    role="img"
    aria-label=${t("reading.chart",{lowest:T,highest:Z1})}
  >
    ${V?a`<i style=${Y(V,H)}></i>`:n}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${g.join("")} /></svg>
    <div class="scale">${[...new Set([p,d])].map(Z2)}</div>
    ${i.map(F=>a`<div class="limit" style="top: ${v(F)}%"><span>${x2(F,M)}</span></div>`)}
  </div>`}var d7,p0,m0=l(()=>{"use strict";b();y();k();d7=5;p0=u`
  .reading {
    position: relative;
    height: 130px;
    margin: 16px 0 10px;
  }
  p.reading {
    display: grid;
    place-items: center;
    text-align: center;
  }
  .reading svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .reading path {
    fill: none;
    stroke: var(--primary-text-color);
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }
  .reading i {
    position: absolute;
    top: -16px;
    bottom: -10px;
    background: color-mix(in srgb, var(--colour) 22%, transparent);
  }
  .scale span {
    position: absolute;
    right: calc(100% + 6px);
    translate: 0 -50%;
    color: var(--secondary-text-color);
    white-space: nowrap;
  }
  .limit {
    position: absolute;
    inset-inline: 0;
    border-top: 1.5px dashed var(--accent-text);
  }
  .limit span {
    position: absolute;
    right: 0;
    bottom: 2px;
    padding: 0 4px;
    border-radius: 4px;
    background: var(--ha-dialog-surface-background, var(--surface));
    color: var(--accent-text);
    font-weight: 500;
  }
`});function l0({kind:e,causes:H,seconds:C}){let V=H.map(r=>e==="person"?r.name:H1(r)),L={causes:W2(V),duration:w1(C??0)},M=e==="rival"&&!H.length;return U(`hold.${M?"other":e}`,"hold.other",L)}var s0=l(()=>{"use strict";v1();k()});var p7,e1,v0=l(()=>{"use strict";b();E();K();D();G2();o1();y();m0();I();v1();X2();s0();k();p7=2*Z,e1=class extends h{constructor(){super(...arguments);this.moment=0;this.wholeDay=!1;this.around=new P(this,3e4);this.reading=new P(this,6e4);this.holds=new P(this,6e4);this.uses=[]}willUpdate(C){C.has("pointed")&&(this.moment=this.pointed.moment);let{home:V,moment:L,lane:M}=this,r=V.clock.dayOf(L),[i,o]=[V.clock.days(r,r),V.clock.days(r-1,r+1)];this.around.ask(o,null,()=>V.read("timeline",o));let A=this.around.value;this.uses=A&&M?q2(M,A.start):[],this.use=k1(this.uses.filter(({start:g,end:T})=>g<i.end&&T>=i.start),({start:g,end:T})=>Math.max(g-L,L-T));let p=this.use&&!this.wholeDay&&T1(this.use);if(this.view=p&&p.end-p.start<=p7?p:i,!A)return;let d=this.pointed.object.id,s={object:d,...this.view};this.pointed.object.numeric&&this.reading.ask(s,null,()=>V.read("reading",s));let v={object:d,at:this.at};this.use&&this.holds.ask(v,null,()=>V.read("why_not",v))}firstUpdated(){this.dialog.showModal()}get at(){let{moment:C,use:{start:V,end:L}={start:C,end:C}}=this;return V<=C&&C<L?C:(V+L)/2}get lane(){return this.around.value?.objects.find(({id:C})=>C===this.pointed.object.id)}render(){let{home:C,use:V,view:L,lane:M}=this,[r,i]=[this.around.value,this.reading.value],o={title:this.pointed.object.name,subtitle:V?`${C.clock.datedRange(V)} \xB7 ${Q1(V)}`:C.clock.date(C.clock.dayOf(this.moment))},{numeric:A}=this.pointed.object;return X1(this,o,a`${i?a`<p>${n0(i)}</p>`:n}
        <div class="plot ${A?"numeric":""}" aria-busy=${A&&!this.reading.current}>
          ${V2(C.clock,L)}
          ${i&&this.reading.current?d0(i,L,r.now,V):A?a`<div class="reading"></div>`:n}
          ${M?b5(M,r.start,L,V):n}
        </div>
        <div class="stack outcomes" aria-live="polite">
          ${V?this.outcomes(V):r?a`<p>${t("use.none")}</p>`:n}
        </div>
        ${B(this.around.error??this.reading.error??this.holds.error)} ${this.stepper()}`)}outcomes(C){let{activities:V}=this.pointed.object,L=this.holds.current?this.holds.value:void 0,M=this.around.value.episodes.filter(({activity:i,start:o,end:A})=>V.includes(i)&&o<=C.end+1&&A>=C.start-1);if(L&&!L.length&&!M.length)return a`<p>${t("use.unclaimed")}</p>`;let r=i=>M.some(({activity:o})=>o===i.activity);return[M.map(i=>this.partOf(i)),L?.map(i=>this.heldBack(i,C,r(i)))]}partOf(C){let V=this.home.activity(C.activity)?.name??"";return a`<div class="row" style=${this.home.tint(C.activity)}>
      <span class="dot"></span>
      <button class="text clip" @click=${()=>this.draft({...C,episode:C})}>
        ${t("use.part_of",{activity:V})}
        <span class="secondary">${this.home.clock.range(C)}</span>
      </button>
    </div>`}heldBack(C,V,L){let{home:M}=this,r=M.activity(C.activity)?.name;if(!r)return n;let i=()=>this.draft({activity:C.activity,start:Math.min(V.start,V.end-c),end:V.end});return a`<div class="row hold" style=${M.tint(C.activity)}>
      <span class="dot"></span>
      <div class="grow">
        <h3>
          ${t(L?"use.why_not_at":"use.why_not",{activity:r,time:M.clock.time(this.at)})}
        </h3>
        <p>${l0(C)}</p>
      </div>
      ${M.admin?W(l1,t("use.add",{activity:r}),i):n}
    </div>`}stepper(){let{uses:C,use:V,moment:L}=this,M=C.findLast(({start:o})=>o<(V?.start??L)),r=C.find(({start:o})=>o>(V?.start??L)),i=(o,A,p)=>a`<button
        class="round"
        aria-label=${A}
        title=${A}
        aria-disabled=${!p}
        @click=${()=>p&&(this.moment=(p.start+p.end)/2)}
      >
        ${w(o)}
      </button>`;return a`<footer class="row">
      ${i(N1,t("use.previous"),M)}
      ${V?a`<button class=${this.wholeDay?"tonal":""} aria-pressed=${this.wholeDay} @click=${()=>this.wholeDay=!this.wholeDay}>${t("use.whole_day")}</button>`:n}
      ${i(W1,t("use.next"),r)}
    </footer>`}draft(C){this.dialog.close(),j(this,"drafted",C)}};e1.styles=[O,L1,L2,p0,C2,u`
      .plot {
        direction: ltr;
        --colour: var(--primary-color);
      }
      .numeric {
        margin-left: 52px;
      }
      .outcomes {
        min-height: 42px;
      }
      .hold {
        align-items: baseline;
        overflow-wrap: anywhere;
      }
      .hold h3 {
        color: inherit;
        font-size: inherit;
      }
      .hold button {
        align-self: center;
        color: var(--accent-text);
      }
      footer {
        justify-content: space-between;
        margin-inline: -10px;
      }
    `],m([x({attribute:!1})],e1.prototype,"home",2),m([x({attribute:!1})],e1.prototype,"pointed",2),m([S()],e1.prototype,"moment",2),m([S()],e1.prototype,"wholeDay",2),m([q("dialog")],e1.prototype,"dialog",2),e1=m([f("habitus-object-dialog")],e1)});var m7,l7,s7,_,P5=l(()=>{"use strict";b();E();o0();O5();D();k5();A0();v0();y();I();v1();k();m7=4,l7=16,s7=8,_=class extends h{constructor(){super(...arguments);this.activities=[];this.zoom=1;this.drawable=!1;this.width=0;this.resizes=new ResizeObserver(([{contentRect:C}])=>requestAnimationFrame(()=>this.width=C.width));this.middle=.5}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}open(C){this.draft=C}get labelWidth(){return Math.round(I1(this.width*.36,96,150))}get trackWidth(){return Math.floor(this.width-this.labelWidth)*this.zoom}willUpdate(C){if(!C.has("zoom")||!this.scroller)return;let[V,{now:L,end:M}]=[C.get("zoom"),this.timeline],r=this.scroller.scrollLeft/(this.trackWidth/this.zoom)/V,i=N(L,this.timeline)/100,o=L<M&&r<=i&&i<=r+1/V;this.middle=o?i:r+.5/V}updated(C){!C.has("zoom")||!this.scroller||(this.scroller.scrollLeft=this.trackWidth*(this.middle-.5/this.zoom))}render(){if(!this.width)return n;let{home:C,timeline:V,trackWidth:L}=this,M=J2(C.clock,V,L),r=i=>a`<div class="lane ruler">
        <h3 class="label">${i}</h3>
        ${H2(M,V)}
      </div>`;return a`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${L}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${M.map(({moment:i,midnight:o})=>a`<i class=${o?"midnight":"line"} style="left: ${N(i,V)}%"></i>`)}
            ${V.now<V.end?a`<i class="future" style=${Y({...V,start:V.now},V)}></i>`:n}
          </div>
          ${r("")} ${this.modes()}
          ${this.activities.map(i=>this.activityLane(i))}
          ${B5([V,L,C.clock],()=>this.objectLanes(r))}
        </div>
      </div>
      ${this.draft?a`<habitus-episode-dialog .home=${C} .draft=${this.draft} @closed=${()=>this.draft=void 0}></habitus-episode-dialog>`:n}
      ${this.pointed?a`<habitus-object-dialog .home=${C} .pointed=${this.pointed} @drafted=${({detail:i})=>this.open(i)} @closed=${()=>this.pointed=void 0}></habitus-object-dialog>`:n}`}modes(){let{timeline:C,home:V}=this,L=C.modes.filter(({start:M,end:r})=>r-M>5*c);return L.length?a`<div class="lane object">
      <span class="label clip">${t("lanes.not_counted")}</span>
      <div class="track">
        ${L.map(M=>{let r=U(`mode.${M.mode}`,"lanes.not_counted"),i=`${r}, ${V.clock.datedRange(M)}`;return a`<i
            class="mode"
            role="img"
            aria-label=${i}
            title=${i}
            style=${Y(M,C)}
            ><span>${r}</span></i
          >`})}
      </div>
    </div>`:n}activityLane({id:C,name:V}){let{timeline:L,drag:M,home:r}=this,i=M?.activity===C&&this.dragged(M),o=()=>L.episodes.filter(({activity:A})=>A===C).map((A,p)=>this.episode(A,V,p));return a`<div class="lane activity" role="group" aria-label=${V} style=${r.tint(C)}>
      <span class="label" title=${V}
        ><span class="dot"></span><span class="clip">${V}</span></span
      >
      <div
        class="track ${this.drawable?"drawable":""}"
        @pointerdown=${A=>this.grab(A,C)}
        @pointermove=${this.pull}
        @pointerup=${this.release}
        @click=${this.pressNearest}
        @pointercancel=${()=>this.drag=void 0}
      >
        ${B5([L,C,V,r.clock,this.trackWidth],o)}
        ${i?a`<i class="ghost" style=${Y(i,L)}><span>${r.clock.range(i)}</span></i>`:n}
      </div>
    </div>`}episode(C,V,L){let[{clock:M},{start:r,end:i}]=[this.home,this.timeline],o=[V,C.person,i-r>Z+$&&M.date(M.dayOf(C.start)),M.range(C),C.in_progress?t("lanes.in_progress"):C.confirmed&&t("lanes.confirmed")].filter(Boolean).join(", ");return a`<button
      class="episode ${C.confirmed?t("lanes.confirmed"):""} ${C.in_progress?"open":""}"
      style=${Y(C,this.timeline)}
      aria-label=${o}
      title=${o}
      tabindex=${L?-1:0}
      @click=${()=>this.open({...C,episode:C})}
    >
      ${this.who(C)}
    </button>`}who({person:C,...V}){if(!C)return n;let M=(N(V.end,this.timeline)-N(V.start,this.timeline))/100*this.trackWidth/s7-1;return M<1?n:a`<span class="who">${M>=C.length?C:[...C][0]}</span>`}objectLanes(C){let{timeline:V}=this,L=new Set(this.activities.map(({id:p})=>p)),M=L.size===this.home.overview.activities.length,r=V.objects.filter(({activities:p})=>M||p.some(d=>L.has(d))),i=r.filter(({circumstance:p})=>!p),o=r.filter(({circumstance:p})=>p),A=(p,d)=>d.length?[C(p),d.map((s,v)=>this.objectLane(s,v))]:n;return[A(t("common.objects"),i),A(t("lanes.conditions"),o)]}objectLane(C,V){let[L,{timeline:M}]=[H1(C),this],r=K2(C,M.start,M);if(C.circumstance)return a`<div class="lane object">
        <span class="label" title=${L}><span class="clip">${L}</span></span
        >${r}
      </div>`;let i=A=>this.pointed={object:C,moment:Math.min(A,M.end-1)},o=M.start+(C.uses.at(-1)??M.now-M.start);return a`<div class="lane object">
      <span class="label" title=${L}>
        <button class="text clip name" tabindex=${V?-1:0} @click=${()=>i(o)}>
          ${L}
        </button>
      </span>
      <div class="track pointable" @click=${A=>i(this.momentAt(A))}>
        ${r}
      </div>
    </div>`}step(C){let V=C.target,L=[...this.renderRoot.querySelectorAll(".track:has(.episode), .label:has(.name)")],M=L.indexOf(V.parentElement),r=d=>[...L[d]?.querySelectorAll("button")??[]],i=d=>Math.abs(d.offsetLeft-V.offsetLeft),o=d=>k1(r(d),i),A=r(M),p={ArrowLeft:A[A.indexOf(V)-1],ArrowRight:A[A.indexOf(V)+1],ArrowUp:o(M-1),ArrowDown:o(M+1),Home:A[0],End:A.at(-1)};M<0||!(C.key in p)||C.altKey||(C.preventDefault(),p[C.key]?.focus())}pressNearest({target:C,currentTarget:V,clientX:L}){if(C!==V||this.draft)return;let M=i=>{let{left:o,right:A}=i.getBoundingClientRect();return Math.max(o-L,L-A)},r=k1([...C.querySelectorAll("button")],M);r&&M(r)<=l7&&r.click()}momentAt(C){let{left:V,width:L}=C.currentTarget.getBoundingClientRect(),{start:M,end:r,now:i}=this.timeline,o=M+(C.clientX-V)/L*(r-M);return I1(Math.round(o/c)*c,M,Math.min(r,i))}dragged({from:C,to:V}){return{start:Math.min(C,V),end:Math.max(C,V)}}grab(C,V){!this.drawable||C.button||C.target!==C.currentTarget||(C.target.setPointerCapture(C.pointerId),this.drag={activity:V,from:this.momentAt(C),to:this.momentAt(C)})}pull(C){this.drag&&(this.drag={...this.drag,to:this.momentAt(C)})}release(){if(!this.drag)return;let[C,{start:V,end:L}]=[this.dragged(this.drag),this.timeline];(C.end-C.start)/(L-V)*this.trackWidth>=m7&&this.open({activity:this.drag.activity,...C}),this.drag=void 0}};_.styles=[O,L1,a0],m([x({attribute:!1})],_.prototype,"home",2),m([x({attribute:!1})],_.prototype,"timeline",2),m([x({attribute:!1})],_.prototype,"activities",2),m([x({type:Number,reflect:!0})],_.prototype,"zoom",2),m([x({type:Boolean})],_.prototype,"drawable",2),m([S()],_.prototype,"width",2),m([S()],_.prototype,"drag",2),m([S()],_.prototype,"draft",2),m([S()],_.prototype,"pointed",2),m([q(".scroller")],_.prototype,"scroller",2),_=m([f("habitus-lanes")],_)});var v7,A1,x0=l(()=>{"use strict";b();E();K();B1();P1();G2();y();I();k();v7=["away","unusual","usual"],A1=class extends h{constructor(){super(...arguments);this.day=0;this.actions=new z(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}render(){let C=t("mark.title",{date:this.home.clock.date(this.day)}),V=M=>a`<div class="row">
        ${G(this.actions,t(`mark.as.${M}`),()=>this.mark(M),{look:"tonal"})}
        <span class="secondary">${t(`mark.means.${M}`)}</span>
      </div>`,L=a`<p>${t("mark.text")}</p>
      ${v7.map(V)} ${B(this.refusal)}`;return a`<button @click=${this.open}>
        ${w(x3)}${t("mark.open")}
      </button>
      ${X1(this,{title:C},L)}`}open(){this.refusal=void 0,this.dialog.showModal()}async mark(C){await this.actions.markDay(this.day,C)&&this.dialog.close()}};A1.styles=[O,C2,u`
      .tonal {
        min-width: 132px;
      }
    `],m([x({attribute:!1})],A1.prototype,"home",2),m([x({type:Number})],A1.prototype,"day",2),m([S()],A1.prototype,"refusal",2),m([q("dialog")],A1.prototype,"dialog",2),A1=m([f("habitus-mark-day")],A1)});function u0({corrections:e,start:H}){let C=e.filter(V=>V.kind==="review"&&V.start<=H);return Math.max(...C.map(({end:V})=>V))}var x7,u7,n1,Z0=l(()=>{"use strict";b();E();K();B1();P1();D();t0();o1();P5();x0();y();I();k();x7=16,u7=5;n1=class extends h{constructor(){super(...arguments);this.zoom=1;this.current=!1;this.feed=new P(this,3e4);this.actions=new z(this)}get today(){return this.home.clock.today()}get last(){return Math.min(this.period.last??this.today,this.today)}get length(){return this.period.length}willUpdate(){let C=this.home.clock.days(this.last-this.length+1,this.last),V=this.feed.value;this.current=V?.start===C.start&&V.end===C.end,this.feed.ask(C,this.home,()=>this.home.read("timeline",C))}render(){let{home:C,zoom:V,feed:L}=this,M=L.value;return a`<div class="stack" aria-busy=${!this.current}>
      <div class="row wrap toolbar">
        ${this.navigation()}${M&&this.current?this.partlyConfirmed(M):n}${this.scale()}
      </div>
      ${B(L.error)}
      ${M?a`<habitus-lanes
                .home=${C}
                .timeline=${M}
                .activities=${C.overview.activities}
                .zoom=${V}
                .drawable=${C.admin}
              ></habitus-lanes>
              <div class="row wrap toolbar footer">
                <p class="secondary small">${this.hint(M)}</p>
                ${C.admin?this.corrections(M):n}
              </div>`:n}
    </div>`}go(C,V=this.length){V!==this.length&&(this.zoom=1);let L={last:C<this.today?C:void 0,length:V};j(this,"period-chosen",L)}navigation(){let[{last:C,length:V},{clock:L}]=[this,this.home],M=V===1?"day":"week";return a`<div class="row navigation">
      ${W(N1,t(`timeline.previous.${M}`),()=>this.go(C-V))}
      <habitus-date-field
        .heading=${V===1?L.date(C):L.dateRange(C-V+1,C)}
        .day=${C}
        .latest=${this.today}
        @picked=${({detail:r})=>this.go(r)}
      ></habitus-date-field>
      ${W(W1,t(`timeline.next.${M}`),()=>this.go(C+V),C>=this.today)}
      <button ?disabled=${C>=this.today} @click=${()=>this.go(this.today)}>
        ${t("timeline.today")}
      </button>
    </div>`}scale(){let C=(V,L)=>a`<button
        class=${this.length===V?"tonal":""}
        aria-pressed=${this.length===V}
        @click=${()=>this.go(this.last,V)}
      >
        ${L}
      </button>`;return a`<div class="row scale">
      ${C(1,t("timeline.day"))}${C(7,t("timeline.week"))}<span class="grow"></span>
      ${W(g3,t("timeline.zoom_out"),()=>this.zoom/=2,this.zoom===1)}
      ${W(f3,t("timeline.zoom_in"),()=>this.zoom*=2,this.zoom===x7)}
    </div>`}hint({episodes:C,objects:V}){if(!C.length&&V.every(({uses:M,circumstance:r})=>r||!M.length))return t("timeline.no_use");let L=t(C.length?"timeline.hint_select":"timeline.no_episodes");return this.home.admin?`${L} ${t("timeline.hint_drag")}`:L}corrections(C){let{corrections:V,start:L,end:M,now:r}=C,i=V.at(-1),o=()=>{let A=Math.floor((r<M?r:M-Z/2)/c)*c;this.lanes.open({activity:this.home.overview.activities[0].id,start:A-$,end:A,view:{start:Math.min(L,A-$),end:r<M?A:M}})};return a`<div class="row edits">
      <div class="row">
        ${i?this.undoButton(i):n}
        <button @click=${o}>${w(l1)}${t("timeline.add")}</button>
      </div>
      ${this.length===1?this.dayControls(C):n}
    </div>`}undoButton({id:C,kind:V,start:L}){let r={title:U(`undo.${V}`,"undo.other",{time:this.home.clock.recent(L)}),disabled:!this.current};return G(this.actions,[w(w3),t("common.undo")],()=>this.actions.undo(C),r)}dayControls(C){let V=u0(C),L=V>=C.end,M=G(this.actions,[w(Z3),L?t("done.day_confirmed"):t("timeline.confirm_day")],()=>this.actions.confirmDay(this.last),{look:"tonal",title:t("timeline.confirm_day_means"),disabled:L||!this.current||C.now-V<u7});return a`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${M}
    </div>`}partlyConfirmed(C){let V=u0(C);return this.length>1||V<=C.start||V>=C.end?n:a`<span class="badge good"
      >${t("timeline.confirmed_until",{time:this.home.clock.time(V)})}</span
    >`}};n1.styles=[O,u`
      [aria-busy="true"] habitus-lanes {
        opacity: 0.5;
        transition: opacity 0.2s 0.2s;
      }
      .toolbar {
        justify-content: space-between;
        gap: 4px 16px;
      }
      .navigation,
      .scale,
      .edits,
      .edits .row {
        gap: 2px;
      }
      .navigation {
        flex: 1000 1 auto;
        margin-inline-start: -10px;
      }
      .scale {
        flex: 1 1 auto;
      }
      .footer {
        position: sticky;
        bottom: 0;
        margin-bottom: -8px;
        padding: 8px 0;
        border-top: 1px solid var(--divider-color);
        background: var(--surface);
      }
      .edits,
      .edits .row {
        flex-wrap: wrap;
        justify-content: flex-end;
      }
      .edits {
        margin-inline-start: auto;
      }
      @media (max-width: 600px) {
        .footer {
          display: contents;
        }
        .edits {
          position: sticky;
          bottom: 0;
          width: 100%;
          padding: 4px 0;
          border-top: 1px solid var(--divider-color);
          background: var(--surface);
        }
        .edits button {
          padding: 0 10px;
        }
      }
    `],m([x({attribute:!1})],n1.prototype,"home",2),m([x({attribute:!1})],n1.prototype,"period",2),m([S()],n1.prototype,"zoom",2),m([q("habitus-lanes")],n1.prototype,"lanes",2),n1=m([f("habitus-timeline-view")],n1)});var S0={};E5(S0,{Panel:()=>d1});var Z7,c0,d1,h0=l(()=>{"use strict";b();E();v3();K();_2();s5();c5();y();U3();L0();e0();I();r0();Z0();k();Z7=["timeline","review","routines","tags"],c0=["popstate","location-changed"],d1=class extends s1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""};this.period=S5(location.search);this.readAddress=()=>this.period=S5(location.search)}connectedCallback(){super.connectedCallback();for(let C of c0)window.addEventListener(C,this.readAddress);this.readAddress()}disconnectedCallback(){super.disconnectedCallback();for(let C of c0)window.removeEventListener(C,this.readAddress)}choose({detail:C}){this.period=C,history.replaceState(history.state,"",location.pathname+h5(C))}get pages(){return Z7.filter(C=>C!=="review"||this.hass?.user?.is_admin)}get page(){return this.pages.find(C=>C===this.route.path.slice(1))??"timeline"}render(){let C=this.narrow||this.hass?.dockedSidebar==="always_hidden";return a`<header class="row">
        ${C?W(O3,t("panel.sidebar"),()=>j(this,"hass-toggle-menu")):n}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${this.pages.map(V=>a`<a href="/habitus/${V}${h5(this.period)}" aria-current=${V===this.page?"page":n}>${t(`page.${V}`)}${V==="review"?this.questionCount():n}</a>`)}
        </nav>
        ${this.home?.admin?a`<a class="button round" href=${D2} aria-label=${t("panel.settings")} title=${t("panel.settings")}>${w(S3)}</a>`:n}
      </header>
      ${l3(this.page,a`<main><div class="stack">${this.obstacle()??this.content(this.home)}</div></main>`)}`}questionCount(){let C=this.home?.overview.questions.length;return C?a`<span class="count" role="img" aria-label=${t("review.count",{count:C})}
      >${C}</span
    >`:n}content(C){return this.page==="tags"?a`<habitus-tags-view .home=${C}></habitus-tags-view>`:C.overview.activities.length?this.page==="review"?a`<habitus-review-view .home=${C}></habitus-review-view>`:this.page==="routines"?a`${this.progress(C)}<habitus-routine-view
          .home=${C}
        ></habitus-routine-view>`:a`${this.progress(C)}
      <div class="card"><habitus-now-next .home=${C}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${C}
          .period=${this.period}
          @period-chosen=${this.choose}
        ></habitus-timeline-view>
      </div>`:this.noActivities(C)}};d1.styles=[O,u`
      :host {
        display: flex;
        flex-direction: column;
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header {
        flex: none;
        height: var(--header-height, 56px);
        padding: 0 12px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      h1 {
        margin: 0 12px;
        font-size: var(--ha-font-size-xl);
        font-weight: 400;
      }
      :host([narrow]) h1 {
        position: absolute;
        clip-path: inset(50%);
      }
      nav {
        display: flex;
        flex: 1;
        height: 100%;
      }
      :host([narrow]) header {
        gap: 0;
        padding: 0 4px;
      }
      :host([narrow]) nav {
        justify-content: space-evenly;
        overflow-x: auto;
      }
      :host([narrow]) nav a {
        padding-inline: 4px;
      }
      .count {
        position: absolute;
        top: 4px;
        inset-inline-end: 0;
        width: 16px;
        border-radius: 8px;
        background: color-mix(in srgb, currentColor 15%, transparent);
        font-size: 11px;
        line-height: 16px;
        text-align: center;
      }
      nav a {
        position: relative;
        display: flex;
        align-items: center;
        padding: 2px 16px 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.75;
        outline-offset: -4px;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, currentColor);
        opacity: 1;
      }
      main {
        flex: 1;
        overflow-y: auto;
      }
      main > .stack {
        gap: 16px;
        max-width: 1440px;
        margin: auto;
        padding: 16px;
      }
      :host([narrow]) main > .stack {
        gap: 8px;
        padding: 8px;
      }
    `],m([x({type:Boolean,reflect:!0})],d1.prototype,"narrow",2),m([x({attribute:!1})],d1.prototype,"route",2),m([S()],d1.prototype,"period",2),d1=m([f("habitus-panel")],d1)});var g0={};E5(g0,{Card:()=>F1});function c7({hours_to_show:e=1,entities:H=[]}){if(!(e>=1&&e<=T5))throw new Error(t("card.wrong_hours",{most:T5}));if(!Array.isArray(H)||H.some(C=>typeof C!="string"))throw new Error(t("card.wrong_entities"))}var T5,u2,F1,S7,f0=l(()=>{"use strict";b();E();D();o1();s5();P5();c5();y();j2();I();k();T5=168,u2={hours_to_show:12,show_now_next:!0,show_timeline:!0,show_objects:!1};F1=class extends s1{constructor(){super(...arguments);this.config=u2;this.feed=new P(this,3e4)}static getStubConfig(){return u2}static getConfigForm(){let C=["show_now_next","show_timeline","show_objects"],V={integration:"habitus",domain:"binary_sensor",device_class:"running"};return{schema:[{name:"title",selector:{text:{}}},{name:"hours_to_show",default:u2.hours_to_show,selector:{number:{min:1,max:T5,mode:"box"}}},...C.map(L=>({name:L,default:u2[L],selector:{boolean:{}}})),{name:"entities",selector:{entity:{multiple:!0,filter:V}}}],computeLabel:({name:L})=>t(`card.option.${L}`),computeHelper:({name:L})=>L==="entities"?t("card.entities_help"):void 0}}setConfig(C){c7(C),this.config={...u2,...C}}getCardSize(){return 2*Number(this.config.show_now_next)+4*Number(this.config.show_timeline)}getGridOptions(){return{columns:12,min_columns:6}}willUpdate(){super.willUpdate();let{home:C,config:V}=this;C?.overview.status!=="ready"||!V.show_timeline||this.feed.ask(V,C,()=>{let[L,M]=[Math.round(Date.now()/1e3),V.hours_to_show*$];return C.read("timeline",{start:L-M,end:L+M/30,objects:V.show_objects})})}render(){return a`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle()??this.content(this.home)}</div>
    </ha-card>`}content(C){if(!C.overview.activities.length)return this.noActivities(C);let{show_now_next:V,show_timeline:L,entities:M=[]}=this.config,{activities:r}=C.overview,i=r.filter(({entity_id:p})=>M.includes(p)),o=M.filter(p=>!i.some(({entity_id:d})=>d===p)),A=M.length?i:r;return a`${this.progress(C)}
    ${o.map(p=>B(t("card.missing",{entity:p})))}
    ${V?a`<habitus-now-next .home=${C}></habitus-now-next>`:K1(A)}
    ${L&&A.length?this.timeline(C,A):n}`}timeline(C,V){let[{value:L,error:M},{entities:r=[]}]=[this.feed,this.config];if(!L||M)return B(M);let i=new Set(L.episodes.map(({activity:A})=>A)),o=V.filter(({id:A})=>r.length||i.has(A));return o.length?a`<habitus-lanes
      .home=${C}
      .timeline=${L}
      .activities=${o}
    ></habitus-lanes>`:a`<p class="secondary">${t("card.no_episodes")}</p>`}};F1.styles=[O,u`
      :host,
      ha-card {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        overflow: hidden;
      }
      /* A dashboard may give the card less height than it needs. */
      .card-content {
        overflow-y: auto;
      }
      .card-content > * {
        flex: none;
      }
    `],m([S()],F1.prototype,"config",2),F1=m([f("habitus-card")],F1);S7=window;(S7.customCards??=[]).push({type:"habitus-card",name:"Habitus",get description(){return t("card.description")},preview:!0})});customElements.whenDefined("home-assistant").then(()=>Promise.all([Promise.resolve().then(()=>(h0(),S0)),Promise.resolve().then(()=>(f0(),g0))]));
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
