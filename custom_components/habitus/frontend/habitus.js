var U5=Object.defineProperty;var z0=Object.getOwnPropertyDescriptor;var l=(e,H,C)=>()=>{if(C)throw C[0];try{return e&&(H=e(e=0)),H}catch(V){throw C=[V],V}};var G5=(e,H)=>{for(var C in H)U5(e,C,{get:H[C],enumerable:!0})};var m=(e,H,C,V)=>{for(var L=V>1?void 0:V?z0(H,C):H,M=e.length-1,r;M>=0;M--)(r=e[M])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&U5(H,C,L),L};var h2,g2,t5,Q5,o2,q5,Z,K5,i5,o5=l(()=>{h2=globalThis,g2=h2.ShadowRoot&&(h2.ShadyCSS===void 0||h2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,t5=Symbol(),Q5=new WeakMap,o2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==t5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(g2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=Q5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&Q5.set(C,H))}return H}toString(){return this.cssText}},q5=e=>new o2(typeof e=="string"?e:e+"",void 0,t5),Z=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,M)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[M+1],e[0]);return new o2(C,e,t5)},K5=(e,H)=>{if(g2)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=h2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},i5=g2?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return q5(C)})(e):e});var I0,j0,U0,G0,Q0,q0,f2,J5,K0,J0,a2,A2,O2,Y5,r1,n2=l(()=>{o5();o5();({is:I0,defineProperty:j0,getOwnPropertyDescriptor:U0,getOwnPropertyNames:G0,getOwnPropertySymbols:Q0,getPrototypeOf:q0}=Object),f2=globalThis,J5=f2.trustedTypes,K0=J5?J5.emptyScript:"",J0=f2.reactiveElementPolyfillSupport,a2=(e,H)=>e,A2={toAttribute(e,H){switch(H){case Boolean:e=e?K0:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},O2=(e,H)=>!I0(e,H),Y5={attribute:!0,type:String,converter:A2,reflect:!1,useDefault:!1,hasChanged:O2};Symbol.metadata??=Symbol("metadata"),f2.litPropertyMetadata??=new WeakMap;r1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=Y5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&j0(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:M}=U0(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let i=L?.call(this);M?.call(this,r),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??Y5}static _$Ei(){if(this.hasOwnProperty(a2("elementProperties")))return;let H=q0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(a2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(a2("properties"))){let C=this.properties,V=[...G0(C),...Q0(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(i5(L))}else H!==void 0&&C.push(i5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return K5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let M=(V.converter?.toAttribute!==void 0?V.converter:A2).toAttribute(C,V.type);this._$Em=H,M==null?this.removeAttribute(L):this.setAttribute(L,M),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let M=V.getPropertyOptions(L),r=typeof M.converter=="function"?{fromAttribute:M.converter}:M.converter?.fromAttribute!==void 0?M.converter:A2;this._$Em=L;let i=r.fromAttribute(C,M.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,M){if(H!==void 0){let r=this.constructor;if(L===!1&&(M=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??O2)(M,C)||V.useDefault&&V.reflect&&M===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:M},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),M!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,M]of this._$Ep)this[L]=M;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,M]of V){let{wrapped:r}=M,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,M,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};r1.elementStyles=[],r1.shadowRootOptions={mode:"open"},r1[a2("elementProperties")]=new Map,r1[a2("finalized")]=new Map,J0?.({ReactiveElement:r1}),(f2.reactiveElementVersions??=[]).push("2.1.2")});function i3(e,H){if(!p5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return C3!==void 0?C3.createHTML(H):H}function O1(e,H,C=e,V){if(H===F)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,M=m2(H)?void 0:H._$litDirective$;return L?.constructor!==M&&(L?._$AO?.(!1),M===void 0?L=void 0:(L=new M(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=O1(e,L._$AS(e,H.values),L,V)),H}var A5,X5,b2,C3,n5,t1,d5,Y0,f1,p2,m2,p5,r3,a5,d2,H3,V3,h1,L3,e3,t3,m5,a,l5,X7,F,n,M3,g1,o3,l2,k2,_1,b1,w2,y2,B2,T2,a3,X0,P2,i1=l(()=>{A5=globalThis,X5=e=>e,b2=A5.trustedTypes,C3=b2?b2.createPolicy("lit-html",{createHTML:e=>e}):void 0,n5="$lit$",t1=`lit$${Math.random().toFixed(9).slice(2)}$`,d5="?"+t1,Y0=`<${d5}>`,f1=document,p2=()=>f1.createComment(""),m2=e=>e===null||typeof e!="object"&&typeof e!="function",p5=Array.isArray,r3=e=>p5(e)||typeof e?.[Symbol.iterator]=="function",a5=`[ 	
\f\r]`,d2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,H3=/-->/g,V3=/>/g,h1=RegExp(`>|${a5}(?:([^\\s"'>=/]+)(${a5}*=${a5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),L3=/'/g,e3=/"/g,t3=/^(?:script|style|textarea|title)$/i,m5=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),a=m5(1),l5=m5(2),X7=m5(3),F=Symbol.for("lit-noChange"),n=Symbol.for("lit-nothing"),M3=new WeakMap,g1=f1.createTreeWalker(f1,129);o3=(e,H)=>{let C=e.length-1,V=[],L,M=H===2?"<svg>":H===3?"<math>":"",r=d2;for(let i=0;i<C;i++){let o=e[i],A,p,d=-1,v=0;for(;v<o.length&&(r.lastIndex=v,p=r.exec(o),p!==null);)v=r.lastIndex,r===d2?p[1]==="!--"?r=H3:p[1]!==void 0?r=V3:p[2]!==void 0?(t3.test(p[2])&&(L=RegExp("</"+p[2],"g")),r=h1):p[3]!==void 0&&(r=h1):r===h1?p[0]===">"?(r=L??d2,d=-1):p[1]===void 0?d=-2:(d=r.lastIndex-p[2].length,A=p[1],r=p[3]===void 0?h1:p[3]==='"'?e3:L3):r===e3||r===L3?r=h1:r===H3||r===V3?r=d2:(r=h1,L=void 0);let s=r===h1&&e[i+1].startsWith("/>")?" ":"";M+=r===d2?o+Y0:d>=0?(V.push(A),o.slice(0,d)+n5+o.slice(d)+t1+s):o+t1+(d===-2?i:s)}return[i3(e,M+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},l2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let M=0,r=0,i=H.length-1,o=this.parts,[A,p]=o3(H,C);if(this.el=e.createElement(A,V),g1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=g1.nextNode())!==null&&o.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(n5)){let v=p[r++],s=L.getAttribute(d).split(t1),u=/([.?@])?(.*)/.exec(v);o.push({type:1,index:M,name:u[2],strings:s,ctor:u[1]==="."?w2:u[1]==="?"?y2:u[1]==="@"?B2:b1}),L.removeAttribute(d)}else d.startsWith(t1)&&(o.push({type:6,index:M}),L.removeAttribute(d));if(t3.test(L.tagName)){let d=L.textContent.split(t1),v=d.length-1;if(v>0){L.textContent=b2?b2.emptyScript:"";for(let s=0;s<v;s++)L.append(d[s],p2()),g1.nextNode(),o.push({type:2,index:++M});L.append(d[v],p2())}}}else if(L.nodeType===8)if(L.data===d5)o.push({type:2,index:M});else{let d=-1;for(;(d=L.data.indexOf(t1,d+1))!==-1;)o.push({type:7,index:M}),d+=t1.length-1}M++}}static createElement(H,C){let V=f1.createElement("template");return V.innerHTML=H,V}};k2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??f1).importNode(C,!0);g1.currentNode=L;let M=g1.nextNode(),r=0,i=0,o=V[0];for(;o!==void 0;){if(r===o.index){let A;o.type===2?A=new _1(M,M.nextSibling,this,H):o.type===1?A=new o.ctor(M,o.name,o.strings,this,H):o.type===6&&(A=new T2(M,this,H)),this._$AV.push(A),o=V[++i]}r!==o?.index&&(M=g1.nextNode(),r++)}return g1.currentNode=f1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},_1=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=n,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=O1(this,H,C),m2(H)?H===n||H==null||H===""?(this._$AH!==n&&this._$AR(),this._$AH=n):H!==this._$AH&&H!==F&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):r3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==n&&m2(this._$AH)?this._$AA.nextSibling.data=H:this.T(f1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=l2.createElement(i3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let M=new k2(L,this),r=M.u(this.options);M.p(C),this.T(r),this._$AH=M}}_$AC(H){let C=M3.get(H.strings);return C===void 0&&M3.set(H.strings,C=new l2(H)),C}k(H){p5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let M of H)L===C.length?C.push(V=new e(this.O(p2()),this.O(p2()),this,this.options)):V=C[L],V._$AI(M),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=X5(H).nextSibling;X5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},b1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,M){this.type=1,this._$AH=n,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=M,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=n}_$AI(H,C=this,V,L){let M=this.strings,r=!1;if(M===void 0)H=O1(this,H,C,0),r=!m2(H)||H!==this._$AH&&H!==F,r&&(this._$AH=H);else{let i=H,o,A;for(H=M[0],o=0;o<M.length-1;o++)A=O1(this,i[V+o],C,o),A===F&&(A=this._$AH[o]),r||=!m2(A)||A!==this._$AH[o],A===n?H=n:H!==n&&(H+=(A??"")+M[o+1]),this._$AH[o]=A}r&&!L&&this.j(H)}j(H){H===n?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},w2=class extends b1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===n?void 0:H}},y2=class extends b1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==n)}},B2=class extends b1{constructor(H,C,V,L,M){super(H,C,V,L,M),this.type=5}_$AI(H,C=this){if((H=O1(this,H,C,0)??n)===F)return;let V=this._$AH,L=H===n&&V!==n||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,M=H!==n&&(V===n||L);L&&this.element.removeEventListener(this.name,this,V),M&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},T2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){O1(this,H)}},a3={M:n5,P:t1,A:d5,C:1,L:o3,R:k2,D:r3,V:O1,I:_1,H:b1,N:y2,U:B2,B:w2,F:T2},X0=A5.litHtmlPolyfillSupport;X0?.(l2,_1),(A5.litHtmlVersions??=[]).push("3.3.3");P2=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let M=C?.renderBefore??null;V._$litPart$=L=new _1(H.insertBefore(p2(),M),M,void 0,C??{})}return L._$AI(e),L}});var s5,g,C7,A3=l(()=>{n2();n2();i1();i1();s5=globalThis,g=class extends r1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=P2(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return F}};g._$litElement$=!0,g.finalized=!0,s5.litElementHydrateSupport?.({LitElement:g});C7=s5.litElementPolyfillSupport;C7?.({LitElement:g});(s5.litElementVersions??=[]).push("4.2.2")});var n3=l(()=>{});var b=l(()=>{n2();i1();A3();n3()});var O,d3=l(()=>{O=e=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(e,H)}):customElements.define(e,H)}});function x(e){return(H,C)=>typeof C=="object"?V7(e,H,C):((V,L,M)=>{let r=L.hasOwnProperty(M);return L.constructor.createProperty(M,V),r?Object.getOwnPropertyDescriptor(L,M):void 0})(e,H,C)}var H7,V7,v5=l(()=>{n2();H7={attribute:!0,type:String,converter:A2,reflect:!1,hasChanged:O2},V7=(e=H7,H,C)=>{let{kind:V,metadata:L}=C,M=globalThis.litPropertyMetadata.get(L);if(M===void 0&&globalThis.litPropertyMetadata.set(L,M=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),M.set(C.name,e),V==="accessor"){let{name:r}=C;return{set(i){let o=H.get.call(this);H.set.call(this,i),this.requestUpdate(r,o,e,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,e,i),i}}}if(V==="setter"){let{name:r}=C;return function(i){let o=this[r];H.call(this,i),this.requestUpdate(r,o,e,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function h(e){return x({...e,state:!0,attribute:!1})}var p3=l(()=>{v5();});var m3=l(()=>{});var k1,N1=l(()=>{k1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C)});function W(e,H){return(C,V,L)=>{let M=r=>r.renderRoot?.querySelector(e)??null;if(H){let{get:r,set:i}=typeof V=="object"?C:L??(()=>{let o=Symbol();return{get(){return this[o]},set(A){this[o]=A}}})();return k1(C,V,{get(){let o=r.call(this);return o===void 0&&(o=M(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return k1(C,V,{get(){return M(this)}})}}var l3=l(()=>{N1();});var s3=l(()=>{N1();});var v3=l(()=>{N1();});var x3=l(()=>{N1();});var u3=l(()=>{N1();});var D=l(()=>{d3();v5();p3();m3();l3();s3();v3();x3();u3()});var o1,m1,V1,s2=l(()=>{o1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},m1=e=>(...H)=>({_$litDirective$:e,values:H}),V1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var L7,Z3,S3,c3,W1,l1,e7,z1,h3,R2,F2=l(()=>{i1();({I:L7}=a3),Z3=e=>e,S3=e=>e.strings===void 0,c3=()=>document.createComment(""),W1=(e,H,C)=>{let V=e._$AA.parentNode,L=H===void 0?e._$AB:H._$AA;if(C===void 0){let M=V.insertBefore(c3(),L),r=V.insertBefore(c3(),L);C=new L7(M,r,e,e.options)}else{let M=C._$AB.nextSibling,r=C._$AM,i=r!==e;if(i){let o;C._$AQ?.(e),C._$AM=e,C._$AP!==void 0&&(o=e._$AU)!==r._$AU&&C._$AP(o)}if(M!==L||i){let o=C._$AA;for(;o!==M;){let A=Z3(o).nextSibling;Z3(V).insertBefore(o,L),o=A}}}return C},l1=(e,H,C=e)=>(e._$AI(H,C),e),e7={},z1=(e,H=e7)=>e._$AH=H,h3=e=>e._$AH,R2=e=>{e._$AR(),e._$AA.remove()}});var g3,f3=l(()=>{i1();s2();F2();g3=m1(class extends V1{constructor(){super(...arguments),this.key=n}render(e,H){return this.key=e,H}update(e,[H,C]){return H!==this.key&&(z1(e),this.key=H),C}})});var O3=l(()=>{f3()});var E2,b3,D2,k3,w3,y3,I1,j1,$2,B3,T3,P3,R3,F3,E3,s1,D3,$3,_3,K=l(()=>{E2="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",b3="M21.7 13.35L20.7 14.35L18.65 12.35L19.65 11.35C19.85 11.14 20.19 11.13 20.42 11.35L21.7 12.63C21.89 12.83 21.89 13.15 21.7 13.35M12 18.94V21H14.06L20.12 14.88L18.07 12.88L12 18.94M5 19H10V21H5C3.9 21 3 20.11 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5V9H5V19M5 5V7H19V5H5Z",D2="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",k3="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",w3="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",y3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",I1="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",j1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",$2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",B3="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",T3="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",P3="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",R3="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",F3="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",E3="M19,13H5V11H19V13Z",s1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",D3="M19 8C20.66 8 22 9.34 22 11V17H18V21H6V17H2V11C2 9.34 3.34 8 5 8H6V3H18V8H19M8 5V8H16V5H8M16 19V15H8V19H16M18 15H20V11C20 10.45 19.55 10 19 10H5C4.45 10 4 10.45 4 11V15H6V13H18V15M19 11.5C19 12.05 18.55 12.5 18 12.5C17.45 12.5 17 12.05 17 11.5C17 10.95 17.45 10.5 18 10.5C18.55 10.5 19 10.95 19 11.5Z",$3="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",_3="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z"});var N2,_2,W2=l(()=>{"use strict";N2="/config/integrations/integration/habitus",_2=class{constructor(H,C,V,L){this.connection=H;this.clock=C;this.admin=V;this.overview=L;this.positions=new Map(L.activities.map(({id:M},r)=>[M,r]))}activity(H){return this.overview.activities[this.positions.get(H)??-1]}tint(H){let C=(this.positions.get(H)??0)%54+1;return`--colour: var(--graph-color-${C}, var(--color-${C}, var(--primary-color)));`}read(H,C={}){return this.connection.sendMessagePromise({type:`habitus/${H}`,...C})}}});function w1(e,H,C){return e.has(H)||e.set(H,C()),e.get(H)}var x5=l(()=>{"use strict"});function J(e){return new Date(e*c*1e3).toISOString().slice(0,10)}function x2(e){if(!/^\d{4}-\d\d-\d\d$/.test(e)||e<v2)return;let H=Date.parse(e)/1e3/c;return Number.isInteger(H)&&J(H)===e?H:void 0}function M7({language:e,time_format:H}){if(H==="12"||H==="24")return H==="12";let C=H==="system"?void 0:e;return!!new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12}var S,R,c,U1,v2,N3,z2,E=l(()=>{"use strict";x5();S=60,R=3600,c=86400,U1=15*S,v2="2000-01-01";N3={day:"numeric",month:"short",year:"numeric"};z2=class{constructor(H,C){this.locale=H;this.zone=C;this.formats=new Map;this.offsets=new Map;this.times=new Map;this.dates=new Map;let V=M7(H);this.timeOptions={hour:"numeric",minute:"2-digit",hourCycle:V?"h12":"h23"},this.hourOptions=V?{hour:"numeric",hourCycle:"h12"}:this.timeOptions}wall(H){let C=Math.floor(H/U1)*U1;return H+w1(this.offsets,C,()=>this.readWall(C)-C)}readWall(H){let C={dateStyle:"short",timeStyle:"medium"},V=this.format(H,C,this.zone,"sv");return Date.parse(`${V.replace(" ","T")}Z`)/1e3}dayOf(H){return Math.floor(this.wall(H)/c)}today(){return this.dayOf(Date.now()/1e3)}fieldText(H){return new Date(Math.floor(this.wall(H))*1e3).toISOString().slice(0,16)}momentsOf(H){if(x2(H.split("T")[0])===void 0)return;let C=Date.parse(`${H}Z`)/1e3;return[...new Set([C-c,C+c].map(L=>this.wall(L)-L))].map(L=>C-L).filter(L=>this.wall(L)===C)}startOf(H){let[C,V]=[(H-1)*c/U1,(H+1)*c/U1];for(;V-C>1;){let L=Math.floor((C+V)/2);this.dayOf(L*U1)<H?C=L:V=L}return V*U1}days(H,C){return{start:this.startOf(H),end:this.startOf(C+1)}}time(H){return this.timeOfDay(this.wall(H)%c)}recent(H){let[C,V]=[this.dayOf(H),this.time(H)],L=Math.abs(C-this.today());return L?L<7?`${this.dateAs(C,{weekday:"short"})} ${V}`:this.dated(H):V}dated(H){return`${this.date(this.dayOf(H))}, ${this.time(H)}`}timeOfDay(H){let C=Math.floor(H/S)*S;return w1(this.times,C,()=>this.format(C,this.timeOptions,"UTC"))}tick(H){return this.format(H,H%R?this.timeOptions:this.hourOptions,"UTC")}date(H){return w1(this.dates,H,()=>this.dateAs(H,{weekday:"short",...N3}))}dateRange(H,C){return this.formatter(N3,"UTC").formatRange(H*c*1e3,C*c*1e3)}dateAs(H,C){return this.format(H*c,C,"UTC")}range({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}datedRange({start:H,end:C}){let V=this.dayOf(H)===this.dayOf(C);return`${this.dated(H)} \u2013 ${V?this.time(C):this.dated(C)}`}format(H,C,V,L){return this.formatter(C,V,L).format(H*1e3)}formatter(H,C,V=this.locale.language){let L=JSON.stringify([H,C,V]),M=()=>new Intl.DateTimeFormat(V,{...H,timeZone:C});return w1(this.formats,L,M)}}});function G1(){return r7??=document.querySelector("home-assistant")}var r7,u5=l(()=>{"use strict"});var z3,W3=l(()=>{z3={"card.description":"Was der Haushalt gerade tut, was als N\xE4chstes kommt, und die letzten Stunden als Zeitleiste.","card.entities_help":"Ohne Auswahl erscheinen die Aktivit\xE4ten, die im Zeitraum stattfanden.","card.missing":"{entity} ist kein Sensor einer Habitus-Aktivit\xE4t. Er wurde vielleicht umbenannt oder gel\xF6scht.","card.no_episodes":"Keine Episoden in diesem Zeitraum.","card.option.entities":"Aktivit\xE4ten auf der Zeitleiste","card.option.hours_to_show":"Anzuzeigende Stunden","card.option.show_now_next":"\u201EJetzt\u201C und \u201EAls N\xE4chstes\u201C anzeigen","card.option.show_objects":"Benutzung der Objekte anzeigen","card.option.show_timeline":"Zeitleiste anzeigen","card.option.title":"Titel","card.wrong_entities":"entities muss eine Liste von Aktivit\xE4tssensoren sein.","card.wrong_hours":"hours_to_show muss eine Zahl von 1 bis {most} sein.","common.close":"Schlie\xDFen","common.more":"{count} weitere","common.objects":"Objekte","common.undo":"R\xFCckg\xE4ngig","common.unreachable":"Home Assistant ist nicht erreichbar.","common.visitor":"Besuch","done.added":"Episode hinzugef\xFCgt","done.adopted":"{object} h\xE4lt {activity} jetzt aufrecht, startet die Aktivit\xE4t aber nie","done.answer.added":"Episode hinzugef\xFCgt","done.answer.already_answered":"Das war schon beantwortet, daher wurde nichts ge\xE4ndert","done.answer.confirmed":"Episode best\xE4tigt","done.answer.deleted":"Episode gel\xF6scht","done.answer.gone":"Die Frage ist nicht mehr offen, daher wurde nichts ge\xE4ndert","done.answer.relabelled":"Episode ge\xE4ndert","done.answer.skipped":"Frage \xFCbersprungen","done.answer.trimmed":"Episode ge\xE4ndert","done.answered":"Antwort gespeichert","done.changed":"Episode ge\xE4ndert","done.confirmed":"Episode best\xE4tigt","done.day_confirmed":"Tag best\xE4tigt","done.day_confirmed_so_far":"Tag bis jetzt best\xE4tigt","done.deleted":"Episode gel\xF6scht","done.ended":"{activity} ist beendet","done.marked.away":"{date} ist als abwesend markiert","done.marked.unusual":"{date} ist als ungew\xF6hnlich markiert","done.marked.usual":"{date} ist als gew\xF6hnlich markiert","done.undone":"R\xFCckg\xE4ngig gemacht","episode.activity":"Aktivit\xE4t","episode.add":"Hinzuf\xFCgen","episode.add_title":"Episode hinzuf\xFCgen","episode.by_hand":"Dies wurde best\xE4tigt oder von Hand eingetragen, und Habitus lernt daraus.","episode.confirm":"Best\xE4tigen","episode.delete":"L\xF6schen","episode.end":"Ende","episode.end_now":"Jetzt beenden","episode.joined":"Sie wird mit der Episode von {times} zusammengef\xFChrt.","episode.save":"Speichern","episode.start":"Beginn","episode.who":"Wer: {person}","episode.will_learn":"Habitus lernt aus den Objekten, die in Benutzung waren.","hold.answers":"Aus Antworten auf Fragen hat Habitus gelernt, dass eine solche Benutzung nicht die Aktivit\xE4t ist.","hold.at_least":"Es muss mindestens {duration} dauern.","hold.automated":"Eine Automation oder ein Roboter hat es ausgel\xF6st, kein Mensch.","hold.came_back":"Diese Benutzung beendete die Aktivit\xE4t: Jemand kam zur\xFCck.","hold.corrected":"Laut einer Korrektur fand es damals nicht statt.","hold.days":"Es war keiner der Wochentage der Aktivit\xE4t.","hold.doubted":"Es \xE4hnelt nicht den best\xE4tigten Episoden.","hold.hours":"Es lag au\xDFerhalb der Uhrzeiten der Aktivit\xE4t.","hold.in_progress":"Es l\xE4uft noch und steht daher noch nicht im Protokoll.","hold.left_on":"Nach {duration} gilt das Objekt als angelassen.","hold.minor":"Eine gr\xF6\xDFere Benutzung in denselben Stunden wurde als die Aktivit\xE4t gewertet.","hold.not_while":"Die Bedingung \u201ENicht w\xE4hrend\u201C schloss es aus: {causes}.","hold.only_while":"Die Bedingung \u201ENur w\xE4hrend\u201C war nicht erf\xFCllt: {causes}.","hold.other":"Es wurde nicht erkannt.","hold.person":"{causes} war nicht zu Hause.","hold.rival":"Etwas anderes erkl\xE4rte es besser: {causes}.","hold.settled":"Heute w\xFCrde Habitus es erkennen, aber das Protokoll dieser Zeit entstand fr\xFCher.","hold.sustaining":"Dieses Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","hold.too_brief":"Mit {duration} war es f\xFCr diese Aktivit\xE4t zu kurz.","hold.undecided":"Es ist noch zu fr\xFCh, um das zu sagen.","home.absent":"Habitus l\xE4uft nicht","home.absent_text":"Die Integration wurde nicht hinzugef\xFCgt, ist deaktiviert oder wird neu geladen.","home.add_activities":"Aktivit\xE4ten hinzuf\xFCgen","home.forbidden":"Dieser Verlauf ist privat","home.forbidden_text":"Dein Konto darf nicht alle Entit\xE4ten lesen, aus denen er besteht.","home.no_activities":"Noch keine Aktivit\xE4ten","home.no_activities_text":"Eine Aktivit\xE4t ist ein Name und die Dinge, die dazugeh\xF6ren, etwa Wasserkocher und Tasse. Habitus erg\xE4nzt ihre Vergangenheit aus dem Verlauf, den Home Assistant gespeichert hat.","home.open_settings":"Einstellungen \xF6ffnen","home.progress":"Fr\xFChere Benutzung wird aus dem Verlauf gelesen\u2026 {share}","home.starting":"Habitus startet","home.starting_text":"Es holt nach, was im Haus geschehen ist.","home.unknown":"Habitus kann nicht angezeigt werden","home.unknown_text":"Lade die Seite neu.","lanes.at_home":"{person} zu Hause","lanes.automated":"Von einer Automation oder einem Roboter ausgel\xF6st","lanes.conditions":"Bedingungen","lanes.confirmed":"best\xE4tigt","lanes.held":"Zeiten von: {condition}","lanes.in_progress":"l\xE4uft","lanes.not_counted":"Nicht gez\xE4hlt","lanes.unavailable":"Nicht verf\xFCgbar","lanes.use_of":"Benutzung von {object}","mark.as.away":"Abwesend","mark.as.unusual":"Ungew\xF6hnlich","mark.as.usual":"Gew\xF6hnlich","mark.means.away":"Niemand war zu Hause.","mark.means.unusual":"Zum Beispiel Krankheit oder G\xE4ste.","mark.means.usual":"Markierungen des Tages entfernen.","mark.open":"Tag markieren","mark.text":"Aus abwesenden oder ungew\xF6hnlichen Tagen lernt Habitus nichts \xFCber die Routine.","mark.title":"{date} markieren","mode.away":"Alle waren abwesend","mode.blind":"Habitus lief nicht","mode.forgotten":"Vergessen","mode.incident":"Kein Lebenszeichen","mode.paused":"Lernen war pausiert","mode.unusual":"Als ungew\xF6hnlich markiert","next.likely":"Zu {chance} wahrscheinlich","next.likely_around":"Zu {chance} wahrscheinlich, gegen {time}","next.title":"Als N\xE4chstes","next.unknown":"Noch nicht bekannt","next.unknown_text":"Zum Lernen braucht es ein paar Episoden.","now.end":"Beenden","now.end_activity":"{activity} beenden","now.nothing":"Gerade l\xE4uft nichts","now.nothing_seen":"Nichts gesehen","now.paused":"Das Lernen ist pausiert.","now.since":"Seit {time}","now.title":"Jetzt","page.review":"Fragen","page.routines":"Routinen","page.tags":"Tags","page.timeline":"Zeitleiste","page.trends":"Trends","panel.settings":"Habitus-Einstellungen","panel.sidebar":"Seitenleiste","reading.above":"in Benutzung \xFCber {above}","reading.below":"in Benutzung unter {below}","reading.between":"in Benutzung von {above} bis {below}","reading.chart":"Messwert, von {lowest} bis {highest}","reading.days":{one:"{count} Tag",other:"{count} Tagen"},"reading.found":"Ermittelt: {facts}.","reading.none":"Der Verlauf hat f\xFCr diese Zeit keinen Messwert.","reading.not_found":"Noch wurde kein Grenzwert ermittelt. Daf\xFCr braucht es ein, zwei Benutzungen.","reading.rise":"in Benutzung bei einem schnellen Anstieg um {value}","reading.standby":"Standby {value}","reading.typed":"Dein Grenzwert: {facts}.","reading.uses":{one:"{count} Benutzung in {days}",other:"{count} Benutzungen in {days}"},"reason.against.context":"Was sonst um diese Zeit benutzt wurde, passt nicht","reason.against.context_of":"Wann {object} benutzt wurde, passt nicht","reason.against.definition":"Die Benutzung ihrer Objekte allein gen\xFCgt selten","reason.against.duration":"Die Dauer passt nicht","reason.against.earlier":"Die Zeit seit dem letzten Mal passt nicht","reason.against.pattern":"Es \xE4hnelt nicht den Episoden, die du best\xE4tigt hast","reason.against.rival":"Auch eine andere Aktivit\xE4t k\xF6nnte es erkl\xE4ren","reason.against.rules":"Das Muster der Benutzung allein spricht nicht daf\xFCr","reason.against.several":"Die Zahl der Benutzungen war untypisch","reason.against.silence":"Die anschlie\xDFende Ruhe passt nicht","reason.against.stayed":"Jemand wurde beim Weggehen bemerkt","reason.against.time":"Die Tageszeit ist daf\xFCr ungew\xF6hnlich","reason.against.used":"{object} wurde benutzt, was daf\xFCr untypisch ist","reason.for.answers":"Aus Antworten auf Fragen hat Habitus gelernt, dass eine solche Benutzung z\xE4hlt","reason.for.by_hand":"Sie wurde von Hand gestartet","reason.for.context":"Was sonst um diese Zeit benutzt wurde, passt","reason.for.context_of":"Wann {object} benutzt wurde, passt","reason.for.definition":"Ihre Objekte wurden benutzt, was meist gen\xFCgt","reason.for.duration":"Die Dauer passt","reason.for.earlier":"Die Zeit seit dem letzten Mal passt","reason.for.pattern":"Es \xE4hnelt den Episoden, die du best\xE4tigt hast","reason.for.rival":"Keine andere Aktivit\xE4t erkl\xE4rt es besser","reason.for.rules":"Schon das Muster der Benutzung spricht daf\xFCr","reason.for.several":"Es gab mehrere Benutzungen zusammen","reason.for.silence":"Die anschlie\xDFende Ruhe passt","reason.for.stayed":"Niemand wurde beim Weggehen bemerkt","reason.for.time":"Die Tageszeit passt","reason.for.used":"{object} wurde benutzt, was daf\xFCr typisch ist","review.adjust":"Anpassen","review.adjust_text":"W\xE4hle, was es war und wann.","review.count":{one:"{count} Frage",other:"{count} Fragen"},"review.instead":"Nein, es war:","review.legend":"Habitus stellt h\xF6chstens drei Fragen am Tag: die, aus denen es am meisten lernen w\xFCrde. Du musst sie nicht beantworten.","review.no":"Nein","review.none":"Keine Fragen","review.question":"War das \u201E{activity}\u201C?","review.skip":"\xDCberspringen","review.times":"Ja, aber um:","review.unlogged":"Es steht nicht im Protokoll.","review.yes":"Ja","routine.adopt":"Hinzuf\xFCgen","routine.adopt_object":"{object} zu {activity} hinzuf\xFCgen","routine.any_time":"zu keiner \xFCblichen Zeit, f\xFCr {duration}","routine.learned":"Dabei auch benutzt","routine.learned_text":"Ein hinzugef\xFCgtes Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","routine.legend":"Jeder Punkt ist ein Beginn in den letzten vier Wochen, jedes Band eine \xFCbliche Zeit. Eine Nacht z\xE4hlt zu dem Tag, an dem sie beginnt.","routine.not_seen":"nicht gesehen","routine.not_while":"nicht w\xE4hrend {name}","routine.only_while":"nur w\xE4hrend {name}","routine.seen_once":"einmal gesehen, f\xFCr {duration}","routine.seen_twice":"zweimal gesehen, f\xFCr {duration}","routine.sustains":"h\xE4lt sie aufrecht","routine.usual":"gegen {time}, f\xFCr {duration}","routine.usual_on":"gegen {time}, f\xFCr {duration}, an {kept} von {days} Tagen","routine.weekdays":"Werktage","routine.weekend":"Wochenende","status.learning":"Lernt noch","status.overdue":"\xDCberf\xE4llig","status.running_long":"Dauert l\xE4nger","status.unknown":"Status unbekannt","status.unmonitored":"Nicht \xFCberwacht","tag.covered":"Verdeckt","tag.interfered":"Bewegung in der N\xE4he","tag.picked_up":"Aufgenommen","tag.still":"In Ruhe","tag.unheard":"Nicht empfangen","tags.add_object":"Objekt hinzuf\xFCgen","tags.add_reader":"Leseger\xE4t hinzuf\xFCgen","tags.connected":"Verbunden","tags.disconnected":"Nicht verbunden","tags.find":"Objekt suchen","tags.legend":"Ein ruhender Tag zeichnet eine flache Linie, ein bewegter streut. Wird ein Tag schwach gelesen, drehe ihn oder r\xFCcke eine Antenne n\xE4her.","tags.next":"N\xE4chste Objekte","tags.no_objects":"Keine Objekte mit Tag","tags.no_objects_text":"Klebe einen Tag auf etwas, f\xFCge ein Objekt hinzu und nimm es in die Hand, wenn du dazu aufgefordert wirst.","tags.no_phase":"Meldet keine Phase","tags.no_reader":"Kein RFID-Leseger\xE4t","tags.no_reader_text":"Habitus funktioniert auch ohne. Mit einem UHF-Leseger\xE4t verr\xE4t ein Aufkleber auf einer Tasse oder einem Buch, wann sie in die Hand genommen werden.","tags.page":"{first}\u2013{last} von {total}","tags.previous":"Vorherige Objekte","tags.quality":"Signalqualit\xE4t","tags.read_rate":"{rate} Lesungen/s","tags.trace":"Phase der letzten {seconds} Sekunden","tags.unplugged":"Antenne {antenna} nicht angeschlossen","timeline.add":"Episode hinzuf\xFCgen","timeline.confirm_day":"Tag best\xE4tigen","timeline.confirm_day_means":"Alles Gezeigte stimmt, und nichts fehlt","timeline.confirmed_until":"Best\xE4tigt bis {time}","timeline.date":"Datum","timeline.day":"Tag","timeline.hint_drag":"Ziehe entlang einer Zeile, um eine Episode hinzuzuf\xFCgen.","timeline.hint_select":"W\xE4hle eine Episode oder eine Benutzung, um die Gr\xFCnde zu sehen. Unterstrichene Episoden sind best\xE4tigt.","timeline.next.day":"N\xE4chster Tag","timeline.next.week":"N\xE4chste Woche","timeline.no_episodes":"Keine Episode wurde erkannt. W\xE4hle eine Benutzung, um den Grund zu sehen.","timeline.no_use":"In diesem Zeitraum wurde kein Objekt benutzt.","timeline.previous.day":"Vorheriger Tag","timeline.previous.week":"Vorherige Woche","timeline.today":"Heute","timeline.week":"Woche","timeline.zoom_in":"Vergr\xF6\xDFern","timeline.zoom_out":"Verkleinern","times.backwards":"Das Ende muss nach dem Beginn liegen. Pr\xFCfe bei einer Nacht das Datum.","times.end":"Endzeit","times.future":"Diese Zeit liegt in der Zukunft.","times.incomplete":"Gib f\xFCr Beginn und Ende Datum und Uhrzeit vollst\xE4ndig an.","times.skipped":"Diese Uhrzeit wurde bei der Zeitumstellung \xFCbersprungen.","times.start":"Startzeit","times.too_long":"Eine Episode darf h\xF6chstens {days} Tage dauern.","trends.away":"Abwesend","trends.bedtime":"Schlafenszeit","trends.before":"vorher: {before}","trends.blind":"Nicht beobachtet","trends.changes":"Was sich ge\xE4ndert hat","trends.count":"Anzahl pro Tag","trends.counted":"Gez\xE4hlte Tage","trends.disclaimer":"Aus Sensoren im Zuhause, die sich irren k\xF6nnen. Zur Orientierung: Habitus ist kein Medizinprodukt und kein Sicherheitssystem.","trends.duration":"Dauer pro Tag","trends.home":"Nacht und Tag","trends.legend":"Jeder Wert ist der Durchschnitt der letzten Woche, daneben der der vier Wochen davor. Jeder Punkt ist eine von zw\xF6lf Wochen. Nur gez\xE4hlte Tage gehen ein.","trends.marked":"Ver\xE4ndert","trends.night_trips":"G\xE4nge pro Nacht","trends.paused":"Pausiert oder ungew\xF6hnlich","trends.print":"Drucken","trends.rising":"Aufstehen","trends.shift":"{after} in den letzten {days} Tagen, gegen\xFCber {before} in den vier Wochen davor.","trends.start":"\xDCblicher Beginn","trends.steady":"Nichts hat sich st\xE4rker ver\xE4ndert, als es \xFCblicherweise schwankt.","trends.time_out":"Au\xDFer Haus pro Tag","trends.title":"T\xE4gliche Gewohnheiten \xFCber zw\xF6lf Wochen","trends.too_early":"Es gibt noch zu wenige Tage, um eine Ver\xE4nderung zu erkennen. Es braucht etwa drei Wochen.","undo.add":"Hinzuf\xFCgen ({time}) r\xFCckg\xE4ngig machen","undo.confirm":"Best\xE4tigung ({time}) r\xFCckg\xE4ngig machen","undo.delete":"L\xF6schung ({time}) r\xFCckg\xE4ngig machen","undo.manual":"Beginn oder Ende von Hand ({time}) r\xFCckg\xE4ngig machen","undo.other":"Korrektur ({time}) r\xFCckg\xE4ngig machen","undo.relabel":"Wechsel der Aktivit\xE4t ({time}) r\xFCckg\xE4ngig machen","undo.review":"Best\xE4tigung des Tages ({time}) r\xFCckg\xE4ngig machen","undo.trim":"\xC4nderung der Zeiten ({time}) r\xFCckg\xE4ngig machen","unmonitored.names":"Nicht \xFCberwacht: {activities}.","unmonitored.text":"Sensoren sind nicht verf\xFCgbar oder Habitus hat eine St\xF6rung. Es kann daher nicht sagen, ob alles in Ordnung ist.","usage.idle":"Unbenutzt","usage.in_use":"In Benutzung","usage.unknown":"Unbekannt","use.add":"Als {activity} hinzuf\xFCgen","use.next":"N\xE4chste Benutzung","use.none":"An diesem Tag wurde es nicht benutzt.","use.part_of":"Teil von {activity}","use.previous":"Vorherige Benutzung","use.unclaimed":"Keine Aktivit\xE4t beginnt mit diesem Objekt oder wird von ihm aufrechterhalten.","use.whole_day":"Ganzer Tag","use.why_not":"Warum nicht {activity}?","use.why_not_at":"Warum nicht {activity} um {time}?","why.against":"Dagegen, mit {share} des Gewichts","why.for":"Daf\xFCr, mit {share} des Gewichts","why.no_record":"Die Gr\xFCnde sind nicht verzeichnet.","why.sure":"Habitus ist sich zu {chance} sicher.","why.title":"Warum"}});var Z5,I3=l(()=>{Z5={"card.description":"What the household is doing, what comes next, and the last hours as a timeline.","card.entities_help":"With none chosen, it shows those that happened in the period.","card.missing":"{entity} is not the sensor of a Habitus activity. It may have been renamed or deleted.","card.no_episodes":"No episodes in this period.","card.option.entities":"Activities on the timeline","card.option.hours_to_show":"Hours to show","card.option.show_now_next":"Show now and next","card.option.show_objects":"Show object use","card.option.show_timeline":"Show the timeline","card.option.title":"Title","card.wrong_entities":"entities must be a list of activity sensors.","card.wrong_hours":"hours_to_show must be a number from 1 to {most}.","common.close":"Close","common.more":"{count} more","common.objects":"Objects","common.undo":"Undo","common.unreachable":"Home Assistant cannot be reached.","common.visitor":"Visitor","done.added":"Episode added","done.adopted":"{object} now keeps {activity} going, but never starts it","done.answer.added":"Episode added","done.answer.already_answered":"That was already answered, so nothing changed","done.answer.confirmed":"Episode confirmed","done.answer.deleted":"Episode deleted","done.answer.gone":"That question is no longer open, so nothing changed","done.answer.relabelled":"Episode changed","done.answer.skipped":"Question skipped","done.answer.trimmed":"Episode changed","done.answered":"Answer saved","done.changed":"Episode changed","done.confirmed":"Episode confirmed","done.day_confirmed":"Day confirmed","done.day_confirmed_so_far":"Day confirmed so far","done.deleted":"Episode deleted","done.ended":"{activity} has ended","done.marked.away":"{date} is marked as away","done.marked.unusual":"{date} is marked as unusual","done.marked.usual":"{date} is marked as usual","done.undone":"Undone","episode.activity":"Activity","episode.add":"Add","episode.add_title":"Add an episode","episode.by_hand":"This was confirmed or entered by hand, and Habitus learns from it.","episode.confirm":"Confirm","episode.delete":"Delete","episode.end":"End","episode.end_now":"End now","episode.joined":"It will be joined with the episode of {times}.","episode.save":"Save","episode.start":"Start","episode.who":"Who: {person}","episode.will_learn":"Habitus will learn from the objects that were in use.","hold.answers":"Answers to questions have taught Habitus that use like this is not the activity.","hold.at_least":"It must go on for at least {duration}.","hold.automated":"An automation or a robot set it off, not a person.","hold.came_back":"This use ended the activity: someone came back.","hold.corrected":"A correction says that it did not happen then.","hold.days":"It was not one of the activity's days.","hold.doubted":"It is unlike the episodes that were confirmed.","hold.hours":"It was outside the activity's hours.","hold.in_progress":"It is in progress, so it is not in the log yet.","hold.left_on":"After {duration}, the object counts as left on.","hold.minor":"A greater use in the same hours was taken as the activity.","hold.not_while":"Its condition \u201CNot while\u201D ruled it out: {causes}.","hold.only_while":"Its condition \u201COnly while\u201D was not met: {causes}.","hold.other":"It was not recognised.","hold.person":"{causes} was not at home.","hold.rival":"Something else explained it better: {causes}.","hold.settled":"Habitus would recognise it now, but the log of that time was written earlier.","hold.sustaining":"This object keeps the activity going, but never starts it.","hold.too_brief":"At {duration}, it was too brief for this activity.","hold.undecided":"It is too early to tell.","home.absent":"Habitus is not running","home.absent_text":"Its integration has not been added, is disabled or is reloading.","home.add_activities":"Add activities","home.forbidden":"This history is private","home.forbidden_text":"Your account may not read all of the entities that it is made from.","home.no_activities":"No activities yet","home.no_activities_text":"An activity is a name and the things that it uses, such as a kettle and a mug. Habitus fills in its past from the history that Home Assistant has kept.","home.open_settings":"Open settings","home.progress":"Reading past use from the history\u2026 {share}","home.starting":"Habitus is starting","home.starting_text":"It is catching up with the house.","home.unknown":"Habitus cannot be shown","home.unknown_text":"Try reloading the page.","lanes.at_home":"{person} at home","lanes.automated":"Set off by an automation or a robot","lanes.conditions":"Conditions","lanes.confirmed":"confirmed","lanes.held":"Times of: {condition}","lanes.in_progress":"in progress","lanes.not_counted":"Not counted","lanes.unavailable":"Unavailable","lanes.use_of":"Use of {object}","mark.as.away":"Away","mark.as.unusual":"Unusual","mark.as.usual":"Usual","mark.means.away":"Nobody was at home.","mark.means.unusual":"Illness or guests, for example.","mark.means.usual":"Remove the day's marks.","mark.open":"Mark day","mark.text":"Habitus learns nothing of the routine from an away or unusual day.","mark.title":"Mark {date}","mode.away":"Everyone was away","mode.blind":"Habitus was not running","mode.forgotten":"Forgotten","mode.incident":"No sign of life","mode.paused":"Learning was paused","mode.unusual":"Marked as unusual","next.likely":"{chance} likely","next.likely_around":"{chance} likely, around {time}","next.title":"Next","next.unknown":"Not known yet","next.unknown_text":"It takes a few episodes to learn from.","now.end":"End","now.end_activity":"End {activity}","now.nothing":"Nothing in progress","now.nothing_seen":"Nothing seen","now.paused":"Learning is paused.","now.since":"Since {time}","now.title":"Now","page.review":"Review","page.routines":"Routines","page.tags":"Tags","page.timeline":"Timeline","page.trends":"Trends","panel.settings":"Habitus settings","panel.sidebar":"Sidebar","reading.above":"in use above {above}","reading.below":"in use below {below}","reading.between":"in use from {above} to {below}","reading.chart":"Reading, from {lowest} to {highest}","reading.days":{one:"{count} day",other:"{count} days"},"reading.found":"Found: {facts}.","reading.none":"The history has no reading for this time.","reading.not_found":"No limit has been found yet. It takes a use or two.","reading.rise":"in use on a quick rise of {value}","reading.standby":"standby {value}","reading.typed":"Your limit: {facts}.","reading.uses":{one:"{count} use in {days}",other:"{count} uses in {days}"},"reason.against.context":"What else was used around then does not fit","reason.against.context_of":"When {object} was used does not fit","reason.against.definition":"Use of its objects is seldom enough by itself","reason.against.duration":"Its length does not fit","reason.against.earlier":"The time since it last happened does not fit","reason.against.pattern":"It is unlike the episodes that you confirmed","reason.against.rival":"Another activity could explain it too","reason.against.rules":"The pattern of use alone does not point to it","reason.against.several":"The number of uses was not typical","reason.against.silence":"The quiet that followed does not fit","reason.against.stayed":"Someone was seen to leave","reason.against.time":"The time of day is unusual for it","reason.against.used":"{object} was used, which is not typical of it","reason.for.answers":"Answers to questions taught Habitus that use like this counts","reason.for.by_hand":"It was started by hand","reason.for.context":"What else was used around then fits","reason.for.context_of":"When {object} was used fits","reason.for.definition":"Its objects were used, which is usually enough","reason.for.duration":"Its length fits","reason.for.earlier":"The time since it last happened fits","reason.for.pattern":"It resembles the episodes that you confirmed","reason.for.rival":"No other activity explains it better","reason.for.rules":"The pattern of use alone points to it","reason.for.several":"There were several uses together","reason.for.silence":"The quiet that followed fits","reason.for.stayed":"Nobody was seen to leave","reason.for.time":"The time of day fits","reason.for.used":"{object} was used, which is typical of it","review.adjust":"Adjust","review.adjust_text":"Choose what it was and when.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"No, it was:","review.legend":"Habitus asks at most three questions a day: those that it would learn most from. You can leave them unanswered.","review.no":"No","review.none":"No questions","review.question":"Was this {activity}?","review.skip":"Skip","review.times":"Yes, but at:","review.unlogged":"It is not in the log.","review.yes":"Yes","routine.adopt":"Add to activity","routine.adopt_object":"Add {object} to {activity}","routine.any_time":"at no usual time, for {duration}","routine.learned":"Also used during it","routine.learned_text":"Once added, an object keeps the activity going, but never starts it.","routine.legend":"Each dot is a start in the last four weeks, and each band a usual time. A night counts for the day on which it starts.","routine.not_seen":"not seen","routine.not_while":"not while {name}","routine.only_while":"only while {name}","routine.seen_once":"seen once, for {duration}","routine.seen_twice":"seen twice, for {duration}","routine.sustains":"keeps it going","routine.usual":"around {time}, for {duration}","routine.usual_on":"around {time}, for {duration}, on {kept} of {days} days","routine.weekdays":"Weekdays","routine.weekend":"Weekend","status.learning":"Still learning","status.overdue":"Overdue","status.running_long":"Running long","status.unknown":"Status unknown","status.unmonitored":"Not monitored","tag.covered":"Covered","tag.interfered":"Movement nearby","tag.picked_up":"Picked up","tag.still":"Still","tag.unheard":"Not heard","tags.add_object":"Add an object","tags.add_reader":"Add a reader","tags.connected":"Connected","tags.disconnected":"Not connected","tags.find":"Find an object","tags.legend":"A tag at rest draws a flat line, and one that moves scatters. If a tag is read weakly, turn it or bring an antenna closer.","tags.next":"Next objects","tags.no_objects":"No tagged objects","tags.no_objects_text":"Stick a tag on something, add an object, and pick it up when asked.","tags.no_phase":"Reports no phase","tags.no_reader":"No RFID reader","tags.no_reader_text":"Habitus works without one. With a UHF reader, a sticker on a mug or a book tells when it is picked up.","tags.page":"{first}\u2013{last} of {total}","tags.previous":"Previous objects","tags.quality":"Signal quality","tags.read_rate":"{rate} reads/s","tags.trace":"Phase over the last {seconds} seconds","tags.unplugged":"Antenna {antenna} unplugged","timeline.add":"Add episode","timeline.confirm_day":"Confirm day","timeline.confirm_day_means":"Everything shown is right, and nothing is missing","timeline.confirmed_until":"Confirmed until {time}","timeline.date":"Date","timeline.day":"Day","timeline.hint_drag":"Drag along a row to add an episode.","timeline.hint_select":"Select an episode to see why, or a use to see why not. Underlined episodes are confirmed.","timeline.next.day":"Next day","timeline.next.week":"Next week","timeline.no_episodes":"No episode was recognised. Select a use to see why not.","timeline.no_use":"No object was used in this period.","timeline.previous.day":"Previous day","timeline.previous.week":"Previous week","timeline.today":"Today","timeline.week":"Week","timeline.zoom_in":"Zoom in","timeline.zoom_out":"Zoom out","times.backwards":"The end must be after the start. For a night, check the dates.","times.end":"End time","times.future":"That time has not come yet.","times.incomplete":"Give a whole date and time for the start and the end.","times.skipped":"The clocks went forward over that time.","times.start":"Start time","times.too_long":"An episode can be at most {days} days long.","trends.away":"Away","trends.bedtime":"Bedtime","trends.before":"before: {before}","trends.blind":"Not watched","trends.changes":"What has changed","trends.count":"Times a day","trends.counted":"Days that count","trends.disclaimer":"From sensors in the home, which can be wrong. For awareness: Habitus is not a medical or safety device.","trends.duration":"Time a day","trends.home":"Night and day","trends.legend":"Each figure is the last week's average, beside that of the four weeks before. Each dot is one of twelve weeks. Only the days that count are in them.","trends.marked":"Changed","trends.night_trips":"Trips a night","trends.paused":"Paused or unusual","trends.print":"Print","trends.rising":"Rising","trends.shift":"{after} in the last {days} days, against {before} in the four weeks before.","trends.start":"Usual start","trends.steady":"Nothing has changed by more than it usually varies.","trends.time_out":"Time out a day","trends.title":"Daily habits over twelve weeks","trends.too_early":"There are too few days yet to tell a change. It takes about three weeks.","undo.add":"Undo the addition at {time}","undo.confirm":"Undo the confirmation at {time}","undo.delete":"Undo the deletion at {time}","undo.manual":"Undo the start or end by hand at {time}","undo.other":"Undo the correction at {time}","undo.relabel":"Undo the relabelling at {time}","undo.review":"Undo the confirmation of the day at {time}","undo.trim":"Undo the change of times at {time}","unmonitored.names":"Not monitored: {activities}.","unmonitored.text":"Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.","usage.idle":"Idle","usage.in_use":"In use","usage.unknown":"Unknown","use.add":"Add as {activity}","use.next":"Next use","use.none":"It was not used on this day.","use.part_of":"Part of {activity}","use.previous":"Previous use","use.unclaimed":"No activity starts or goes on with this object.","use.whole_day":"Whole day","use.why_not":"Why not {activity}?","use.why_not_at":"Why not {activity} at {time}?","why.against":"Against, with {share} of the weight","why.for":"For, with {share} of the weight","why.no_record":"Its reasons are not on record.","why.sure":"Habitus is {chance} sure of this.","why.title":"Why"}});var U3,j3=l(()=>{U3={"card.description":"Ce que fait le foyer, ce qui va suivre, et la chronologie des derni\xE8res heures.","card.entities_help":"Sans s\xE9lection, les activit\xE9s qui ont eu lieu pendant la p\xE9riode s'affichent.","card.missing":"{entity} n'est pas le capteur d'une activit\xE9 Habitus. Il a peut-\xEAtre \xE9t\xE9 renomm\xE9 ou supprim\xE9.","card.no_episodes":"Aucun \xE9pisode sur cette p\xE9riode.","card.option.entities":"Activit\xE9s de la chronologie","card.option.hours_to_show":"Heures \xE0 afficher","card.option.show_now_next":"Afficher \xAB\xA0Maintenant\xA0\xBB et \xAB\xA0Ensuite\xA0\xBB","card.option.show_objects":"Afficher l'utilisation des objets","card.option.show_timeline":"Afficher la chronologie","card.option.title":"Titre","card.wrong_entities":"entities doit \xEAtre une liste de capteurs d'activit\xE9.","card.wrong_hours":"hours_to_show doit \xEAtre un nombre de 1 \xE0 {most}.","common.close":"Fermer","common.more":{one:"{count} autre",other:"{count} autres"},"common.objects":"Objets","common.undo":"Annuler","common.unreachable":"Home Assistant est injoignable.","common.visitor":"Visiteur","done.added":"\xC9pisode ajout\xE9","done.adopted":"{object} prolonge d\xE9sormais {activity}, sans jamais d\xE9marrer l'activit\xE9","done.answer.added":"\xC9pisode ajout\xE9","done.answer.already_answered":"Cette question avait d\xE9j\xE0 une r\xE9ponse\xA0: rien n'a chang\xE9","done.answer.confirmed":"\xC9pisode confirm\xE9","done.answer.deleted":"\xC9pisode supprim\xE9","done.answer.gone":"Cette question n'est plus ouverte\xA0: rien n'a chang\xE9","done.answer.relabelled":"\xC9pisode modifi\xE9","done.answer.skipped":"Question pass\xE9e","done.answer.trimmed":"\xC9pisode modifi\xE9","done.answered":"R\xE9ponse enregistr\xE9e","done.changed":"\xC9pisode modifi\xE9","done.confirmed":"\xC9pisode confirm\xE9","done.day_confirmed":"Journ\xE9e confirm\xE9e","done.day_confirmed_so_far":"Journ\xE9e confirm\xE9e jusqu'ici","done.deleted":"\xC9pisode supprim\xE9","done.ended":"L'activit\xE9 {activity} est termin\xE9e","done.marked.away":"Le {date} est marqu\xE9 comme jour d'absence","done.marked.unusual":"Le {date} est marqu\xE9 comme inhabituel","done.marked.usual":"Le {date} est marqu\xE9 comme habituel","done.undone":"Annul\xE9","episode.activity":"Activit\xE9","episode.add":"Ajouter","episode.add_title":"Ajouter un \xE9pisode","episode.by_hand":"Cet \xE9pisode a \xE9t\xE9 confirm\xE9 ou saisi \xE0 la main, et Habitus en tire parti.","episode.confirm":"Confirmer","episode.delete":"Supprimer","episode.end":"Fin","episode.end_now":"Terminer maintenant","episode.joined":"Il sera fusionn\xE9 avec l'\xE9pisode de {times}.","episode.save":"Enregistrer","episode.start":"D\xE9but","episode.who":"Qui\xA0: {person}","episode.will_learn":"Habitus apprendra \xE0 partir des objets qui \xE9taient utilis\xE9s.","hold.answers":"Les r\xE9ponses aux questions ont appris \xE0 Habitus qu'une telle utilisation n'est pas l'activit\xE9.","hold.at_least":"Cela doit durer au moins {duration}.","hold.automated":"C'est une automatisation ou un robot qui l'a d\xE9clench\xE9, pas une personne.","hold.came_back":"Cette utilisation a mis fin \xE0 l'activit\xE9\xA0: quelqu'un est revenu.","hold.corrected":"Une correction indique que cela n'a pas eu lieu \xE0 ce moment-l\xE0.","hold.days":"Ce n'\xE9tait pas l'un des jours de l'activit\xE9.","hold.doubted":"Cela ne ressemble pas aux \xE9pisodes confirm\xE9s.","hold.hours":"C'\xE9tait en dehors des horaires de l'activit\xE9.","hold.in_progress":"C'est en cours, donc pas encore dans le journal.","hold.left_on":"Apr\xE8s {duration}, l'objet est consid\xE9r\xE9 comme rest\xE9 allum\xE9.","hold.minor":"Une utilisation plus importante dans les m\xEAmes horaires a \xE9t\xE9 retenue comme l'activit\xE9.","hold.not_while":"Sa condition \xAB\xA0Pas pendant\xA0\xBB l'excluait\xA0: {causes}.","hold.only_while":"Sa condition \xAB\xA0Seulement pendant\xA0\xBB n'\xE9tait pas remplie\xA0: {causes}.","hold.other":"Cela n'a pas \xE9t\xE9 reconnu.","hold.person":"{causes} n'\xE9tait pas \xE0 la maison.","hold.rival":"Autre chose l'expliquait mieux\xA0: {causes}.","hold.settled":"Habitus le reconna\xEEtrait aujourd'hui, mais le journal de cette p\xE9riode a \xE9t\xE9 \xE9crit plus t\xF4t.","hold.sustaining":"Cet objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","hold.too_brief":"Avec {duration}, c'\xE9tait trop bref pour cette activit\xE9.","hold.undecided":"Il est trop t\xF4t pour le dire.","home.absent":"Habitus n'est pas en marche","home.absent_text":"Son int\xE9gration n'a pas \xE9t\xE9 ajout\xE9e, est d\xE9sactiv\xE9e ou se recharge.","home.add_activities":"Ajouter des activit\xE9s","home.forbidden":"Cet historique est priv\xE9","home.forbidden_text":"Votre compte ne peut pas lire toutes les entit\xE9s qui le composent.","home.no_activities":"Pas encore d'activit\xE9","home.no_activities_text":"Une activit\xE9, c'est un nom et les objets qu'elle utilise, comme une bouilloire et une tasse. Habitus reconstitue son pass\xE9 \xE0 partir de l'historique conserv\xE9 par Home Assistant.","home.open_settings":"Ouvrir les param\xE8tres","home.progress":"Lecture des utilisations pass\xE9es dans l'historique\u2026 {share}","home.starting":"Habitus d\xE9marre","home.starting_text":"Il rattrape ce qui s'est pass\xE9 dans la maison.","home.unknown":"Impossible d'afficher Habitus","home.unknown_text":"Essayez de recharger la page.","lanes.at_home":"{person} \xE0 la maison","lanes.automated":"D\xE9clench\xE9 par une automatisation ou un robot","lanes.conditions":"Conditions","lanes.confirmed":"confirm\xE9","lanes.held":"P\xE9riodes de\xA0: {condition}","lanes.in_progress":"en cours","lanes.not_counted":"Non compt\xE9","lanes.unavailable":"Indisponible","lanes.use_of":"Utilisation de {object}","mark.as.away":"Absent","mark.as.unusual":"Inhabituel","mark.as.usual":"Habituel","mark.means.away":"Personne n'\xE9tait \xE0 la maison.","mark.means.unusual":"Maladie ou invit\xE9s, par exemple.","mark.means.usual":"Retirer les marques du jour.","mark.open":"Marquer le jour","mark.text":"Habitus n'apprend rien de la routine un jour d'absence ou un jour inhabituel.","mark.title":"Marquer le {date}","mode.away":"Tout le monde \xE9tait absent","mode.blind":"Habitus \xE9tait arr\xEAt\xE9","mode.forgotten":"Oubli\xE9","mode.incident":"Aucun signe de vie","mode.paused":"Apprentissage en pause","mode.unusual":"Marqu\xE9 comme inhabituel","next.likely":"Probable \xE0 {chance}","next.likely_around":"Probable \xE0 {chance}, vers {time}","next.title":"Ensuite","next.unknown":"Pas encore connu","next.unknown_text":"Il faut quelques \xE9pisodes pour apprendre.","now.end":"Terminer","now.end_activity":"Terminer {activity}","now.nothing":"Rien en cours","now.nothing_seen":"Rien de d\xE9tect\xE9","now.paused":"L'apprentissage est en pause.","now.since":"Depuis {time}","now.title":"Maintenant","page.review":"Questions","page.routines":"Routines","page.tags":"Tags","page.timeline":"Chronologie","page.trends":"Tendances","panel.settings":"Param\xE8tres de Habitus","panel.sidebar":"Barre lat\xE9rale","reading.above":"utilis\xE9 au-dessus de {above}","reading.below":"utilis\xE9 en dessous de {below}","reading.between":"utilis\xE9 de {above} \xE0 {below}","reading.chart":"Mesure, de {lowest} \xE0 {highest}","reading.days":{one:"{count} jour",other:"{count} jours"},"reading.found":"Constat\xE9\xA0: {facts}.","reading.none":"L'historique n'a aucune mesure pour cette p\xE9riode.","reading.not_found":"Aucun seuil n'a encore \xE9t\xE9 trouv\xE9. Il faut une ou deux utilisations.","reading.rise":"utilis\xE9 lors d'une hausse rapide de {value}","reading.standby":"veille \xE0 {value}","reading.typed":"Votre seuil\xA0: {facts}.","reading.uses":{one:"{count} utilisation en {days}",other:"{count} utilisations en {days}"},"reason.against.context":"Ce qui a servi d'autre \xE0 ce moment-l\xE0 ne correspond pas","reason.against.context_of":"Le moment o\xF9 {object} a servi ne correspond pas","reason.against.definition":"L'utilisation de ses objets suffit rarement \xE0 elle seule","reason.against.duration":"Sa dur\xE9e ne correspond pas","reason.against.earlier":"Le temps \xE9coul\xE9 depuis la derni\xE8re fois ne correspond pas","reason.against.pattern":"Il ne ressemble pas aux \xE9pisodes que vous avez confirm\xE9s","reason.against.rival":"Une autre activit\xE9 pourrait aussi l'expliquer","reason.against.rules":"L'utilisation \xE0 elle seule ne l'indique pas","reason.against.several":"Le nombre d'utilisations n'\xE9tait pas typique","reason.against.silence":"Le calme qui a suivi ne correspond pas","reason.against.stayed":"Quelqu'un a \xE9t\xE9 vu partir","reason.against.time":"L'heure est inhabituelle","reason.against.used":"{object} a servi, ce qui n'en est pas typique","reason.for.answers":"Les r\xE9ponses aux questions ont appris \xE0 Habitus qu'une telle utilisation compte","reason.for.by_hand":"Il a \xE9t\xE9 d\xE9marr\xE9 \xE0 la main","reason.for.context":"Ce qui a servi d'autre \xE0 ce moment-l\xE0 correspond","reason.for.context_of":"Le moment o\xF9 {object} a servi correspond","reason.for.definition":"Ses objets ont \xE9t\xE9 utilis\xE9s, ce qui suffit en g\xE9n\xE9ral","reason.for.duration":"Sa dur\xE9e correspond","reason.for.earlier":"Le temps \xE9coul\xE9 depuis la derni\xE8re fois correspond","reason.for.pattern":"Il ressemble aux \xE9pisodes que vous avez confirm\xE9s","reason.for.rival":"Aucune autre activit\xE9 ne l'explique mieux","reason.for.rules":"L'utilisation \xE0 elle seule l'indique","reason.for.several":"Il y a eu plusieurs utilisations ensemble","reason.for.silence":"Le calme qui a suivi correspond","reason.for.stayed":"Personne n'a \xE9t\xE9 vu partir","reason.for.time":"L'heure correspond","reason.for.used":"{object} a servi, ce qui en est typique","review.adjust":"Ajuster","review.adjust_text":"Choisissez ce que c'\xE9tait, et quand.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"Non, c'\xE9tait\xA0:","review.legend":"Habitus pose au plus trois questions par jour\xA0: celles qui lui apprendraient le plus. Vous pouvez les laisser sans r\xE9ponse.","review.no":"Non","review.none":"Aucune question","review.question":"\xC9tait-ce \xAB\xA0{activity}\xA0\xBB\xA0?","review.skip":"Passer","review.times":"Oui, mais \xE0\xA0:","review.unlogged":"Cela ne figure pas dans le journal.","review.yes":"Oui","routine.adopt":"Ajouter","routine.adopt_object":"Ajouter {object} \xE0 {activity}","routine.any_time":"sans heure habituelle, pendant {duration}","routine.learned":"\xC9galement utilis\xE9 pendant l'activit\xE9","routine.learned_text":"Une fois ajout\xE9, un objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","routine.legend":"Chaque point est un d\xE9but au cours des quatre derni\xE8res semaines, et chaque bande une heure habituelle. Une nuit compte pour le jour o\xF9 elle commence.","routine.not_seen":"jamais observ\xE9","routine.not_while":"pas pendant {name}","routine.only_while":"seulement pendant {name}","routine.seen_once":"observ\xE9 une fois, pendant {duration}","routine.seen_twice":"observ\xE9 deux fois, pendant {duration}","routine.sustains":"la prolonge","routine.usual":"vers {time}, pendant {duration}","routine.usual_on":"vers {time}, pendant {duration}, {kept} jours sur {days}","routine.weekdays":"Semaine","routine.weekend":"Week-end","status.learning":"En apprentissage","status.overdue":"En retard","status.running_long":"Se prolonge","status.unknown":"\xC9tat inconnu","status.unmonitored":"Non surveill\xE9","tag.covered":"Couvert","tag.interfered":"Mouvement \xE0 proximit\xE9","tag.picked_up":"En main","tag.still":"Immobile","tag.unheard":"Non capt\xE9","tags.add_object":"Ajouter un objet","tags.add_reader":"Ajouter un lecteur","tags.connected":"Connect\xE9","tags.disconnected":"Non connect\xE9","tags.find":"Chercher un objet","tags.legend":"Un tag au repos trace une ligne plate, et un tag qui bouge un nuage de points. S'il est mal lu, tournez-le ou rapprochez une antenne.","tags.next":"Objets suivants","tags.no_objects":"Aucun objet avec un tag","tags.no_objects_text":"Collez un tag sur un objet, ajoutez-le, puis prenez-le en main quand on vous le demande.","tags.no_phase":"N'indique pas la phase","tags.no_reader":"Aucun lecteur RFID","tags.no_reader_text":"Habitus fonctionne sans. Avec un lecteur UHF, un autocollant sur une tasse ou un livre indique quand on les prend en main.","tags.page":"{first}\u2013{last} sur {total}","tags.previous":"Objets pr\xE9c\xE9dents","tags.quality":"Qualit\xE9 du signal","tags.read_rate":"{rate} lectures/s","tags.trace":"Phase des {seconds} derni\xE8res secondes","tags.unplugged":"Antenne {antenna} d\xE9branch\xE9e","timeline.add":"Ajouter un \xE9pisode","timeline.confirm_day":"Confirmer le jour","timeline.confirm_day_means":"Tout ce qui est affich\xE9 est exact, et rien ne manque","timeline.confirmed_until":"Confirm\xE9 jusqu'\xE0 {time}","timeline.date":"Date","timeline.day":"Jour","timeline.hint_drag":"Faites glisser le long d'une ligne pour ajouter un \xE9pisode.","timeline.hint_select":"S\xE9lectionnez un \xE9pisode ou une utilisation pour voir les raisons. Les \xE9pisodes soulign\xE9s sont confirm\xE9s.","timeline.next.day":"Jour suivant","timeline.next.week":"Semaine suivante","timeline.no_episodes":"Aucun \xE9pisode n'a \xE9t\xE9 reconnu. S\xE9lectionnez une utilisation pour savoir pourquoi.","timeline.no_use":"Aucun objet n'a \xE9t\xE9 utilis\xE9 sur cette p\xE9riode.","timeline.previous.day":"Jour pr\xE9c\xE9dent","timeline.previous.week":"Semaine pr\xE9c\xE9dente","timeline.today":"Aujourd'hui","timeline.week":"Semaine","timeline.zoom_in":"Zoomer","timeline.zoom_out":"D\xE9zoomer","times.backwards":"La fin doit suivre le d\xE9but. Pour une nuit, v\xE9rifiez les dates.","times.end":"Heure de fin","times.future":"Cette heure n'est pas encore arriv\xE9e.","times.incomplete":"Indiquez une date et une heure compl\xE8tes pour le d\xE9but et la fin.","times.skipped":"Cette heure a \xE9t\xE9 saut\xE9e lors du changement d'heure.","times.start":"Heure de d\xE9but","times.too_long":"Un \xE9pisode peut durer {days} jours au plus.","trends.away":"Absence","trends.bedtime":"Coucher","trends.before":"avant\xA0: {before}","trends.blind":"Non observ\xE9s","trends.changes":"Ce qui a chang\xE9","trends.count":"Fois par jour","trends.counted":"Jours compt\xE9s","trends.disclaimer":"D\u2019apr\xE8s les capteurs de la maison, qui peuvent se tromper. \xC0 titre indicatif\xA0: Habitus n\u2019est pas un dispositif m\xE9dical ou de s\xE9curit\xE9.","trends.duration":"Dur\xE9e par jour","trends.home":"Nuit et jour","trends.legend":"Chaque chiffre est la moyenne de la derni\xE8re semaine, \xE0 c\xF4t\xE9 de celle des quatre pr\xE9c\xE9dentes. Chaque point est l\u2019une des douze semaines. Seuls les jours compt\xE9s y entrent.","trends.marked":"Chang\xE9","trends.night_trips":"Levers par nuit","trends.paused":"En pause ou inhabituels","trends.print":"Imprimer","trends.rising":"Lever","trends.shift":"{after} ces {days} derniers jours, contre {before} les quatre semaines pr\xE9c\xE9dentes.","trends.start":"D\xE9but habituel","trends.steady":"Rien n\u2019a chang\xE9 au-del\xE0 des variations habituelles.","trends.time_out":"Sorties par jour","trends.title":"Habitudes quotidiennes sur douze semaines","trends.too_early":"Il y a encore trop peu de jours pour voir un changement. Il faut environ trois semaines.","undo.add":"Annuler l'ajout de {time}","undo.confirm":"Annuler la confirmation de {time}","undo.delete":"Annuler la suppression de {time}","undo.manual":"Annuler le d\xE9but ou la fin manuels de {time}","undo.other":"Annuler la correction de {time}","undo.relabel":"Annuler le changement d'activit\xE9 de {time}","undo.review":"Annuler la confirmation de la journ\xE9e de {time}","undo.trim":"Annuler le changement d'horaires de {time}","unmonitored.names":"Sans surveillance\xA0: {activities}.","unmonitored.text":"Des capteurs sont indisponibles ou Habitus est en panne\xA0: il ne peut pas dire si tout va bien.","usage.idle":"Inutilis\xE9","usage.in_use":"Utilis\xE9","usage.unknown":"Inconnu","use.add":"Ajouter comme {activity}","use.next":"Utilisation suivante","use.none":"Il n'a pas servi ce jour-l\xE0.","use.part_of":"Fait partie de {activity}","use.previous":"Utilisation pr\xE9c\xE9dente","use.unclaimed":"Cet objet ne d\xE9marre ni ne prolonge aucune activit\xE9.","use.whole_day":"Journ\xE9e enti\xE8re","use.why_not":"Pourquoi pas {activity}\xA0?","use.why_not_at":"Pourquoi pas {activity} \xE0 {time}\xA0?","why.against":"Contre, avec {share} du poids","why.for":"Pour, avec {share} du poids","why.no_record":"Ses raisons ne sont pas enregistr\xE9es.","why.sure":"Habitus en est s\xFBr \xE0 {chance}.","why.title":"Pourquoi"}});var Q3,G3=l(()=>{Q3={"card.description":"Wat het huishouden doet, wat er daarna komt, en de laatste uren als tijdlijn.","card.entities_help":"Zonder keuze verschijnen de activiteiten die in de periode plaatsvonden.","card.missing":"{entity} is geen sensor van een Habitus-activiteit. Misschien is hij hernoemd of verwijderd.","card.no_episodes":"Geen episodes in deze periode.","card.option.entities":"Activiteiten op de tijdlijn","card.option.hours_to_show":"Te tonen uren","card.option.show_now_next":"\u2018Nu\u2019 en \u2018Hierna\u2019 tonen","card.option.show_objects":"Gebruik van objecten tonen","card.option.show_timeline":"Tijdlijn tonen","card.option.title":"Titel","card.wrong_entities":"entities moet een lijst met activiteitssensoren zijn.","card.wrong_hours":"hours_to_show moet een getal van 1 tot en met {most} zijn.","common.close":"Sluiten","common.more":"{count} andere","common.objects":"Objecten","common.undo":"Ongedaan maken","common.unreachable":"Home Assistant is niet bereikbaar.","common.visitor":"Bezoek","done.added":"Episode toegevoegd","done.adopted":"{object} houdt {activity} nu gaande, maar start de activiteit nooit","done.answer.added":"Episode toegevoegd","done.answer.already_answered":"Dat was al beantwoord, dus er is niets gewijzigd","done.answer.confirmed":"Episode bevestigd","done.answer.deleted":"Episode verwijderd","done.answer.gone":"Die vraag staat niet meer open, dus er is niets gewijzigd","done.answer.relabelled":"Episode gewijzigd","done.answer.skipped":"Vraag overgeslagen","done.answer.trimmed":"Episode gewijzigd","done.answered":"Antwoord opgeslagen","done.changed":"Episode gewijzigd","done.confirmed":"Episode bevestigd","done.day_confirmed":"Dag bevestigd","done.day_confirmed_so_far":"Dag tot nu toe bevestigd","done.deleted":"Episode verwijderd","done.ended":"{activity} is be\xEBindigd","done.marked.away":"{date} is gemarkeerd als afwezig","done.marked.unusual":"{date} is gemarkeerd als ongebruikelijk","done.marked.usual":"{date} is gemarkeerd als gewoon","done.undone":"Ongedaan gemaakt","episode.activity":"Activiteit","episode.add":"Toevoegen","episode.add_title":"Episode toevoegen","episode.by_hand":"Dit is bevestigd of met de hand ingevoerd, en Habitus leert ervan.","episode.confirm":"Bevestigen","episode.delete":"Verwijderen","episode.end":"Einde","episode.end_now":"Nu be\xEBindigen","episode.joined":"Ze wordt samengevoegd met de episode van {times}.","episode.save":"Opslaan","episode.start":"Begin","episode.who":"Wie: {person}","episode.will_learn":"Habitus leert van de objecten die in gebruik waren.","hold.answers":"Uit antwoorden op vragen heeft Habitus geleerd dat zulk gebruik niet de activiteit is.","hold.at_least":"Het moet minstens {duration} duren.","hold.automated":"Een automatisering of een robot veroorzaakte het, geen mens.","hold.came_back":"Dit gebruik be\xEBindigde de activiteit: er kwam iemand terug.","hold.corrected":"Volgens een correctie gebeurde het toen niet.","hold.days":"Het was niet een van de dagen van de activiteit.","hold.doubted":"Het lijkt niet op de bevestigde episodes.","hold.hours":"Het viel buiten de uren van de activiteit.","hold.in_progress":"Het is nog bezig en staat dus nog niet in het logboek.","hold.left_on":"Na {duration} geldt het object als aan laten staan.","hold.minor":"Een groter gebruik in dezelfde uren is als de activiteit geteld.","hold.not_while":"De voorwaarde \u2018Niet tijdens\u2019 sloot het uit: {causes}.","hold.only_while":"Aan de voorwaarde \u2018Alleen tijdens\u2019 was niet voldaan: {causes}.","hold.other":"Het is niet herkend.","hold.person":"{causes} was niet thuis.","hold.rival":"Iets anders verklaarde het beter: {causes}.","hold.settled":"Nu zou Habitus het herkennen, maar het logboek van die tijd is eerder geschreven.","hold.sustaining":"Dit object houdt de activiteit gaande, maar start haar nooit.","hold.too_brief":"Met {duration} was het te kort voor deze activiteit.","hold.undecided":"Het is nog te vroeg om dat te zeggen.","home.absent":"Habitus is niet actief","home.absent_text":"De integratie is niet toegevoegd, is uitgeschakeld of wordt opnieuw geladen.","home.add_activities":"Activiteiten toevoegen","home.forbidden":"Deze geschiedenis is priv\xE9","home.forbidden_text":"Je account mag niet alle entiteiten lezen waaruit ze bestaat.","home.no_activities":"Nog geen activiteiten","home.no_activities_text":"Een activiteit is een naam en de dingen die erbij horen, zoals een waterkoker en een mok. Habitus vult het verleden aan uit de geschiedenis die Home Assistant heeft bewaard.","home.open_settings":"Instellingen openen","home.progress":"Eerder gebruik wordt uit de geschiedenis gelezen\u2026 {share}","home.starting":"Habitus start op","home.starting_text":"Het haalt in wat er in huis is gebeurd.","home.unknown":"Habitus kan niet worden getoond","home.unknown_text":"Laad de pagina opnieuw.","lanes.at_home":"{person} thuis","lanes.automated":"Veroorzaakt door een automatisering of een robot","lanes.conditions":"Voorwaarden","lanes.confirmed":"bevestigd","lanes.held":"Tijden van: {condition}","lanes.in_progress":"bezig","lanes.not_counted":"Niet meegeteld","lanes.unavailable":"Niet beschikbaar","lanes.use_of":"Gebruik van {object}","mark.as.away":"Afwezig","mark.as.unusual":"Ongebruikelijk","mark.as.usual":"Gewoon","mark.means.away":"Er was niemand thuis.","mark.means.unusual":"Bijvoorbeeld ziekte of gasten.","mark.means.usual":"Markeringen van de dag verwijderen.","mark.open":"Dag markeren","mark.text":"Van een afwezige of ongebruikelijke dag leert Habitus niets over de routine.","mark.title":"{date} markeren","mode.away":"Iedereen was afwezig","mode.blind":"Habitus was niet actief","mode.forgotten":"Vergeten","mode.incident":"Geen teken van leven","mode.paused":"Leren was gepauzeerd","mode.unusual":"Gemarkeerd als ongebruikelijk","next.likely":"{chance} kans","next.likely_around":"{chance} kans, rond {time}","next.title":"Hierna","next.unknown":"Nog niet bekend","next.unknown_text":"Er zijn een paar episodes nodig om van te leren.","now.end":"Be\xEBindigen","now.end_activity":"{activity} be\xEBindigen","now.nothing":"Niets bezig","now.nothing_seen":"Niets gezien","now.paused":"Leren is gepauzeerd.","now.since":"Sinds {time}","now.title":"Nu","page.review":"Vragen","page.routines":"Routines","page.tags":"Tags","page.timeline":"Tijdlijn","page.trends":"Trends","panel.settings":"Habitus-instellingen","panel.sidebar":"Zijbalk","reading.above":"in gebruik boven {above}","reading.below":"in gebruik onder {below}","reading.between":"in gebruik van {above} tot {below}","reading.chart":"Meetwaarde, van {lowest} tot {highest}","reading.days":{one:"{count} dag",other:"{count} dagen"},"reading.found":"Gevonden: {facts}.","reading.none":"De geschiedenis heeft voor deze tijd geen meetwaarde.","reading.not_found":"Er is nog geen grens gevonden. Daar zijn een of twee keer gebruik voor nodig.","reading.rise":"in gebruik bij een snelle stijging van {value}","reading.standby":"stand-by {value}","reading.typed":"Jouw grens: {facts}.","reading.uses":"{count} keer gebruikt in {days}","reason.against.context":"Wat er verder rond die tijd werd gebruikt, past niet","reason.against.context_of":"Wanneer {object} werd gebruikt, past niet","reason.against.definition":"Alleen gebruik van de objecten is zelden genoeg","reason.against.duration":"De duur past niet","reason.against.earlier":"De tijd sinds de vorige keer past niet","reason.against.pattern":"Het lijkt niet op de episodes die je hebt bevestigd","reason.against.rival":"Een andere activiteit kan het ook verklaren","reason.against.rules":"Het gebruikspatroon alleen wijst er niet op","reason.against.several":"Het aantal keren gebruik was niet typisch","reason.against.silence":"De stilte erna past niet","reason.against.stayed":"Er is iemand weg zien gaan","reason.against.time":"Het tijdstip is er ongebruikelijk voor","reason.against.used":"{object} werd gebruikt, wat er niet typisch voor is","reason.for.answers":"Uit antwoorden op vragen heeft Habitus geleerd dat zulk gebruik meetelt","reason.for.by_hand":"Ze is met de hand gestart","reason.for.context":"Wat er verder rond die tijd werd gebruikt, past","reason.for.context_of":"Wanneer {object} werd gebruikt, past","reason.for.definition":"De objecten werden gebruikt, wat meestal genoeg is","reason.for.duration":"De duur past","reason.for.earlier":"De tijd sinds de vorige keer past","reason.for.pattern":"Het lijkt op de episodes die je hebt bevestigd","reason.for.rival":"Geen andere activiteit verklaart het beter","reason.for.rules":"Het gebruikspatroon alleen wijst er al op","reason.for.several":"Er was meerdere keren gebruik bij elkaar","reason.for.silence":"De stilte erna past","reason.for.stayed":"Er is niemand weg zien gaan","reason.for.time":"Het tijdstip past","reason.for.used":"{object} werd gebruikt, wat er typisch voor is","review.adjust":"Aanpassen","review.adjust_text":"Kies wat het was en wanneer.","review.count":{one:"{count} vraag",other:"{count} vragen"},"review.instead":"Nee, het was:","review.legend":"Habitus stelt hoogstens drie vragen per dag: die waarvan het het meest zou leren. Je hoeft ze niet te beantwoorden.","review.no":"Nee","review.none":"Geen vragen","review.question":"Was dit \u2018{activity}\u2019?","review.skip":"Overslaan","review.times":"Ja, maar om:","review.unlogged":"Het staat niet in het logboek.","review.yes":"Ja","routine.adopt":"Toevoegen","routine.adopt_object":"{object} aan {activity} toevoegen","routine.any_time":"niet op een vaste tijd, {duration} lang","routine.learned":"Ook gebruikt tijdens de activiteit","routine.learned_text":"Een toegevoegd object houdt de activiteit gaande, maar start haar nooit.","routine.legend":"Elke stip is een begin in de laatste vier weken, en elke band een gebruikelijke tijd. Een nacht telt voor de dag waarop hij begint.","routine.not_seen":"niet gezien","routine.not_while":"niet tijdens {name}","routine.only_while":"alleen tijdens {name}","routine.seen_once":"\xE9\xE9n keer gezien, {duration} lang","routine.seen_twice":"twee keer gezien, {duration} lang","routine.sustains":"houdt het gaande","routine.usual":"rond {time}, {duration} lang","routine.usual_on":"rond {time}, {duration} lang, op {kept} van {days} dagen","routine.weekdays":"Doordeweeks","routine.weekend":"Weekend","status.learning":"Leert nog","status.overdue":"Te laat","status.running_long":"Duurt langer","status.unknown":"Status onbekend","status.unmonitored":"Niet bewaakt","tag.covered":"Afgedekt","tag.interfered":"Beweging in de buurt","tag.picked_up":"Opgepakt","tag.still":"Ligt stil","tag.unheard":"Niet ontvangen","tags.add_object":"Object toevoegen","tags.add_reader":"Lezer toevoegen","tags.connected":"Verbonden","tags.disconnected":"Niet verbonden","tags.find":"Object zoeken","tags.legend":"Een tag in rust tekent een vlakke lijn, een bewegende tag geeft verspreide punten. Wordt een tag zwak gelezen, draai hem dan of zet een antenne dichterbij.","tags.next":"Volgende objecten","tags.no_objects":"Geen objecten met een tag","tags.no_objects_text":"Plak een tag op iets, voeg een object toe en pak het op als dat wordt gevraagd.","tags.no_phase":"Meldt geen fase","tags.no_reader":"Geen RFID-lezer","tags.no_reader_text":"Habitus werkt ook zonder. Met een UHF-lezer vertelt een sticker op een mok of boek wanneer die wordt opgepakt.","tags.page":"{first}\u2013{last} van {total}","tags.previous":"Vorige objecten","tags.quality":"Signaalkwaliteit","tags.read_rate":"{rate} lezingen/s","tags.trace":"Fase in de laatste {seconds} seconden","tags.unplugged":"Antenne {antenna} niet aangesloten","timeline.add":"Episode toevoegen","timeline.confirm_day":"Dag bevestigen","timeline.confirm_day_means":"Alles wat je ziet klopt, en er ontbreekt niets","timeline.confirmed_until":"Bevestigd tot {time}","timeline.date":"Datum","timeline.day":"Dag","timeline.hint_drag":"Sleep langs een rij om een episode toe te voegen.","timeline.hint_select":"Kies een episode of een gebruik om de redenen te zien. Onderstreepte episodes zijn bevestigd.","timeline.next.day":"Volgende dag","timeline.next.week":"Volgende week","timeline.no_episodes":"Er is geen episode herkend. Kies een gebruik om te zien waarom niet.","timeline.no_use":"In deze periode is geen object gebruikt.","timeline.previous.day":"Vorige dag","timeline.previous.week":"Vorige week","timeline.today":"Vandaag","timeline.week":"Week","timeline.zoom_in":"Inzoomen","timeline.zoom_out":"Uitzoomen","times.backwards":"Het einde moet na het begin liggen. Controleer bij een nacht de datums.","times.end":"Eindtijd","times.future":"Die tijd ligt in de toekomst.","times.incomplete":"Geef een volledige datum en tijd voor het begin en het einde.","times.skipped":"Die tijd is overgeslagen toen de klok vooruit ging.","times.start":"Begintijd","times.too_long":"Een episode mag hoogstens {days} dagen duren.","trends.away":"Afwezig","trends.bedtime":"Bedtijd","trends.before":"eerder: {before}","trends.blind":"Niet gevolgd","trends.changes":"Wat er is veranderd","trends.count":"Keer per dag","trends.counted":"Dagen die meetellen","trends.disclaimer":"Uit sensoren in de woning, die zich kunnen vergissen. Ter informatie: Habitus is geen medisch hulpmiddel of veiligheidssysteem.","trends.duration":"Duur per dag","trends.home":"Nacht en dag","trends.legend":"Elk getal is het gemiddelde van de laatste week, naast dat van de vier weken ervoor. Elke stip is een van twaalf weken. Alleen dagen die meetellen zitten erin.","trends.marked":"Veranderd","trends.night_trips":"Keer op per nacht","trends.paused":"Gepauzeerd of ongebruikelijk","trends.print":"Afdrukken","trends.rising":"Opstaan","trends.shift":"{after} in de laatste {days} dagen, tegen {before} in de vier weken ervoor.","trends.start":"Gebruikelijk begin","trends.steady":"Niets is meer veranderd dan het gewoonlijk wisselt.","trends.time_out":"Buitenshuis per dag","trends.title":"Dagelijkse gewoonten over twaalf weken","trends.too_early":"Er zijn nog te weinig dagen om een verandering te zien. Dat duurt ongeveer drie weken.","undo.add":"Toevoeging van {time} ongedaan maken","undo.confirm":"Bevestiging van {time} ongedaan maken","undo.delete":"Verwijdering van {time} ongedaan maken","undo.manual":"Handmatig begin of einde van {time} ongedaan maken","undo.other":"Correctie van {time} ongedaan maken","undo.relabel":"Wijziging van de activiteit van {time} ongedaan maken","undo.review":"Bevestiging van de dag van {time} ongedaan maken","undo.trim":"Wijziging van de tijden van {time} ongedaan maken","unmonitored.names":"Niet bewaakt: {activities}.","unmonitored.text":"Sensoren zijn niet beschikbaar of Habitus heeft een storing, dus het kan niet zeggen of alles in orde is.","usage.idle":"Ongebruikt","usage.in_use":"In gebruik","usage.unknown":"Onbekend","use.add":"Toevoegen als {activity}","use.next":"Volgend gebruik","use.none":"Het is op deze dag niet gebruikt.","use.part_of":"Deel van {activity}","use.previous":"Vorig gebruik","use.unclaimed":"Geen activiteit begint of loopt door met dit object.","use.whole_day":"Hele dag","use.why_not":"Waarom niet {activity}?","use.why_not_at":"Waarom niet {activity} om {time}?","why.against":"Tegen, met {share} van het gewicht","why.for":"Voor, met {share} van het gewicht","why.no_record":"De redenen zijn niet vastgelegd.","why.sure":"Habitus is hier {chance} zeker van.","why.title":"Waarom"}});function I2(){let{language:e}=G1().hass.locale;return e.split("-")[0]in K3?e:"en"}function c5(e,H,C){let V=()=>new Intl.NumberFormat(H,C);return w1(A7,JSON.stringify([H,C]),V).format(e)}function S5(e){return Object.hasOwn(Z5,e)}function t(e,H={}){let C=I2(),V=K3[C.split("-")[0]][e];return(typeof V=="string"?V:V[new Intl.PluralRules(C).select(Number(H.count))]??V.other).replace(/\{(\w+)\}/g,(M,r)=>{let i=H[r];return typeof i=="number"?v1(i):i})}function U(e,H,C){return t(S5(e)?e:H,C)}function j2(e){return new Intl.ListFormat(I2()).format(e)}function v1(e,H={}){let{language:C,number_format:V}=G1().hass.locale,L=V in q3?q3[V]:C;return c5(e,L,V==="none"?{...H,useGrouping:!1}:H)}function y1(e){return c5(e,I2(),{style:"percent"})}function a1(e){let H=(M,r)=>c5(r,I2(),{style:"unit",unit:M});if(e<S)return H("second",Math.floor(e));let C=Math.round(e/S),[V,L]=[Math.floor(C/60),C%60];return[V&&H("hour",V),L&&H("minute",L)].filter(Boolean).join(" ")}function Q1({start:e,end:H}){return H-e<S?a1(H-e):a1((Math.floor(H/S)-Math.floor(e/S))*S)}async function U2(e){let H=e??{},{translation_domain:C,translation_key:V}=H,L=H.message?.replace(/^Validation error: /,"");if(!C||!V)return L??t("common.unreachable");let M=await G1().hass.loadBackendTranslation("exceptions",C).catch(()=>{}),r=`component.${C}.exceptions.${V}.message`;return M?.(r,H.translation_placeholders)||L}var K3,q3,A7,k=l(()=>{"use strict";u5();E();W3();I3();j3();G3();x5();K3={de:z3,en:Z5,fr:U3,nl:Q3},q3={comma_decimal:"en",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en",system:void 0},A7=new Map});function G(e,H,C){e.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function B1({person:e,visitor:H}){return H?t("common.visitor"):e}function q1(e,H,C){return Math.min(Math.max(e,H),C)}function T1(e,H){let C=e.map(H);return e[C.indexOf(Math.min(...C))]}function z(e,H){return q1(100*(e-H.start)/(H.end-H.start),0,100)}function Y(e,H){let C=z(e.start,H);return`left: ${C}%; width: ${z(e.end,H)-C}%;`}function y(e){return a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`}function I(e,H,C,V=!1){return a`<button
    class="round"
    aria-label=${H}
    title=${H}
    ?disabled=${V}
    @click=${C}
  >
    ${y(e)}
  </button>`}function K1(e){return H=>e&&G(H.target,"hass-more-info",{entityId:e})}function J1(e,H){return e.admin?a`<a class="button filled" href=${N2}>${H}</a>`:n}function X(e,H,C,V=n){return a`<div class="empty">
    ${y(e)}
    <h2>${H}</h2>
    <p>${C}</p>
    ${V}
  </div>`}function B(e){return e?a`<p class="problem" role="alert">${e}</p>`:n}var T=l(()=>{"use strict";b();W2();k()});var n7,J3,x1,h5=l(()=>{"use strict";b();D();K();E();W2();T();k();n7=5e3,J3={status:"starting",progress:null,paused:!1,activities:[],prediction:null,questions:[]},x1=class extends g{constructor(){super(...arguments);this.subscribe=()=>{clearTimeout(this.retry);let C=V=>this.overview={...J3,...V};this.subscription=this.hass?.connection.subscribeMessage(C,{type:"habitus/subscribe"},{resubscribe:!1}).catch(()=>{C(J3),this.isConnected&&(this.retry=setTimeout(this.subscribe,n7))})}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.hass?.connection.removeEventListener("ready",this.subscribe),clearTimeout(this.retry),this.subscription?.then(C=>C?.()).catch(()=>{}),this.subscription=void 0}willUpdate(){let{hass:C,overview:V,home:L}=this;if(C&&this.isConnected&&!this.subscription&&(C.connection.addEventListener("ready",this.subscribe),this.subscribe()),!C||!V)return;let M=C.config.time_zone,r=L?.clock.locale===C.locale&&L.clock.zone===M;if(r&&L.overview===V)return;let i=r?L.clock:new z2(C.locale,M);this.home=new _2(C.connection,i,!!C.user?.is_admin,V)}obstacle(){switch(this.home?.overview.status){case void 0:return n;case"forbidden":return X(T3,t("home.forbidden"),t("home.forbidden_text"));case"absent":return X(D2,t("home.absent"),t("home.absent_text"),J1(this.home,t("home.open_settings")));case"starting":return X($3,t("home.starting"),t("home.starting_text"));case"ready":return;default:return X(D2,t("home.unknown"),t("home.unknown_text"))}}noActivities(C){return X(D2,t("home.no_activities"),t("home.no_activities_text"),J1(C,t("home.add_activities")))}progress({overview:C}){return C.progress===null?n:a`<label class="progress">
      <span>${t("home.progress",{share:y1(C.progress)})}</span>
      <progress .value=${C.progress}></progress>
    </label>`}};m([x({attribute:!1})],x1.prototype,"hass",2),m([h()],x1.prototype,"overview",2)});function X3(){return Promise.all([...G2].map(e=>e.refresh()))}var d7,Y3,G2,P,L1=l(()=>{"use strict";k();d7=20,Y3=500,G2=new Set;P=class{constructor(H,C){this.host=H;this.everyMs=C;this.latest=0;this.busy=!1;this.stale=!1;this.restUntil=0;H.addController(this)}get current(){return this.answered===this.question}hostConnected(){G2.add(this),this.refresh()}hostDisconnected(){G2.delete(this),clearTimeout(this.timer),this.latest++}ask(H,C,V){let[L,M]=[JSON.stringify(H),C!==this.news];[this.news,this.read]=[C,V],L!==this.question?(this.question=L,this.busy||this.refresh()):M&&(this.stale=!0,this.busy||this.schedule())}async refresh(){if(!this.read||!G2.has(this))return;clearTimeout(this.timer);let[H,C,V]=[++this.latest,performance.now(),this.question];[this.busy,this.stale]=[!0,!1];let L=await this.read().then(M=>({value:M,answered:V,error:void 0}),async M=>({error:await U2(M)}));if(H===this.latest){if(V!==this.question)return this.refresh();Object.assign(this,L),this.busy=!1,this.restUntil=C+Math.max(Y3,d7*(performance.now()-C)),this.host.requestUpdate(),this.schedule()}}schedule(){clearTimeout(this.timer);let H=Math.min(this.restUntil-performance.now(),this.everyMs);this.later(this.stale?H:this.everyMs)}later(H){let C=()=>document.hidden?this.later(Y3):this.refresh();this.timer=setTimeout(C,H)}}});function O5(e,H){let C=!1,V=H&&{text:t("common.undo"),action(){C||H0(H,O5),C=!0}};G(G1(),"hass-notification",{id:"habitus",message:e,action:V,duration:p7})}async function H0(e,H){let[C]=await Promise.allSettled([e().finally(X3),new Promise(V=>setTimeout(V,m7))]);return C.status==="fulfilled"?O5(C.value.message,C.value.undo):H(await U2(C.reason)),C.status==="fulfilled"}var p7,m7,f5,g5,C0,j,P1=l(()=>{"use strict";u5();E();L1();T();k();p7=8e3,m7=600,f5=e=>new Date(Math.round(e*1e3)).toISOString(),g5=({start:e,end:H})=>({start:f5(e),end:f5(H)}),C0=(e,H)=>H.start!==e.start||H.end!==e.end;j=class{constructor(H,C){this.host=H;this.dialog=C;this.busy=!1}confirm(H){return this.correct(t("done.confirmed"),"confirm_episode",this.identify(H))}delete(H){return this.correct(t("done.deleted"),"delete_episode",this.identify(H))}add(H){let C={activity:this.sensor(H),...g5(H)};return this.correct(t("done.added"),"add_episode",C)}change(H,C){let V={...this.identify(H),...C0(H,C)&&g5(C)};if(C.activity===H.activity)return this.correct(t("done.changed"),"trim_episode",V);let L={...V,new_activity:this.sensor(C)};return this.correct(t("done.changed"),"relabel_episode",L)}confirmDay(H){let V=H<this.host.home.clock.today()?t("done.day_confirmed"):t("done.day_confirmed_so_far");return this.correct(V,"confirm_day",{date:J(H)})}markDay(H,C){return this.make(async()=>(await this.call("mark_days",{start_date:J(H),as:C}),{message:t(`done.marked.${C}`,{date:this.host.home.clock.date(H)})}))}answer(H,{answer:C,activity:V=H.activity,span:L=H}){let M={question_id:H.id,answer:C,...V!==H.activity&&{activity:this.sensor({activity:V})},...C0(H,L)&&g5(L)};return this.make(async()=>{let{result:r,correction_id:i}=(await this.call("answer_question",M,!0)).response;return{message:U(`done.answer.${r}`,"done.answered"),undo:i&&r!=="already_answered"?()=>this.takeBack(i):void 0}})}undo(H){return this.make(()=>this.takeBack(H))}end({entity_id:H,name:C}){return this.make(async()=>(await this.call("end_activity",{activity:H}),{message:t("done.ended",{activity:C})}))}adopt(H,C){return this.make(async()=>{let V={activity:H.entity_id,object:C.entity_id,sustaining:!0};return await this.call("add_object",V),{message:t("done.adopted",{object:C.name,activity:H.name}),undo:()=>this.disown(H,C)}})}async disown(H,C){let L=(await this.host.home.read("routines")).find(r=>r.activity===H.id),M=L?.sustaining.find(({id:r})=>r===C.id);return await this.call("remove_object",{activity:(L??H).entity_id,object:(M??C).entity_id}),{message:t("done.undone")}}async takeBack(H){return await this.call("undo_correction",{correction_id:H}),{message:t("done.undone")}}sensor({activity:H}){return this.host.home.activity(H)?.entity_id}identify(H){return{activity:this.sensor(H),at:f5(H.start)}}correct(H,C,V){return this.make(async()=>{let{response:L}=await this.call(C,V,!0);return{message:H,undo:()=>this.takeBack(L.correction_id)}})}async make(H){if(this.busy)return!1;this.busy=!0,this.host.requestUpdate();let C=await H0(H,V=>this.dialog?.isOpen()?this.dialog.refuse(V):O5(V));return this.busy=!1,this.host.requestUpdate(),C}call(H,C,V=!1){return this.host.home.connection.sendMessagePromise({type:"call_service",domain:"habitus",service:H,service_data:C,return_response:V})}}});function Q(e,H,C,{look:V="",label:L,title:M,disabled:r=!1}={}){let i=r||e.busy;return a`<button
    class=${V}
    aria-label=${L??n}
    title=${M??n}
    aria-disabled=${i}
    @keydown=${o=>o.repeat&&o.key==="Enter"&&o.preventDefault()}
    @click=${o=>!i&&o.detail<2&&C()}
  >
    ${H}
  </button>`}var R1=l(()=>{"use strict";b()});function b5({routine:e}){return e!=="on_track"&&e!=="learning"}function u2({routine:e}){return e==="unmonitored"}function Y1(e){return b5(e)?a`<span class="badge warning"
    >${U(`status.${e.routine}`,"status.unknown")}</span
  >`:n}function X1(e){let H=e.filter(u2).map(({name:V})=>V);if(!H.length)return n;let C=H.splice(l7);return C.length&&H.push(t("common.more",{count:C.length})),a`<p class="caution" role="status">
    <strong>${t("unmonitored.names",{activities:j2(H)})}</strong>
    ${t("unmonitored.text")}
  </p>`}var l7,Q2=l(()=>{"use strict";b();k();l7=5});var f,_=l(()=>{"use strict";b();f=Z`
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
`});var s7,v7,C2,k5=l(()=>{"use strict";b();D();P1();R1();T();Q2();_();k();s7=2,v7=.01,C2=class extends g{constructor(){super(...arguments);this.actions=new j(this)}render(){let{activities:C,paused:V}=this.home.overview,L=C.filter(({since:i})=>i!==null),M=C.filter(i=>i.since===null&&b5(i)&&!u2(i)),r=C.some(u2)?t("now.nothing_seen"):t("now.nothing");return L.sort((i,o)=>o.since-i.since),a`
      ${X1(C)}
      <div class="columns">
        <section aria-label=${t("now.title")}>
          <h3>${t("now.title")}</h3>
          ${L.length?L.map(i=>this.inProgress(i)):a`<p class="lead secondary">${r}</p>`}
          ${M.map(i=>a`<div class="row">${this.name(i)}${Y1(i)}</div>`)}
          ${V?a`<p class="secondary">${t("now.paused")}</p>`:n}
        </section>
        <section aria-label=${t("next.title")}>
          <h3>${t("next.title")}</h3>
          ${this.next()}
        </section>
      </div>
    `}name({id:C,name:V,entity_id:L}){return a`<span class="dot" style=${this.home.tint(C)}></span>
      <button class="text clip" @click=${K1(L)}>${V}</button>`}inProgress(C){let V=B1(C),L=()=>this.actions.end(C);return a`<div>
      <div class="row lead">${this.name(C)}</div>
      <div class="row wrap detail secondary">
        ${V?a`<span class="badge clip">${V}</span>`:n}
        ${t("now.since",{time:this.home.clock.recent(C.since)})}
        ${Y1(C)}
        ${this.home.admin?Q(this.actions,t("now.end"),L,{label:t("now.end_activity",{activity:C.name})}):n}
      </div>
    </div>`}next(){let{clock:C,overview:V}=this.home,[L,...M]=(V.prediction?.ranking??[]).flatMap(([o,A])=>{let p=this.home.activity(o);return p&&A>=v7?[{activity:p,chance:y1(A)}]:[]});if(!L)return a`<p class="lead secondary">${t("next.unknown")}</p>
        <p class="secondary">${t("next.unknown_text")}</p>`;let[{chance:r},i]=[L,V.prediction?.expected_start];return a`<div>
        <div class="row lead">${this.name(L.activity)}</div>
        <p class="row wrap detail secondary">
          ${i?t("next.likely_around",{chance:r,time:C.recent(i)}):t("next.likely",{chance:r})}
          ${u2(L.activity)?Y1(L.activity):n}
        </p>
      </div>
      <ul class="row wrap">
        ${M.slice(0,s7).map(({activity:o,chance:A})=>a`<li class="badge clip">${o.name} · ${A}</li>`)}
      </ul>`}};C2.styles=[f,Z`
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
    `],m([x({attribute:!1})],C2.prototype,"home",2),C2=m([O("habitus-now-next")],C2)});function w5(e){let H=new URLSearchParams(e);return{last:x2(H.get("date")??""),length:H.get("days")==="7"?7:1}}function y5({last:e,length:H}){let C=new URLSearchParams;return e!==void 0&&C.set("date",J(e)),H!==1&&C.set("days",String(H)),String(C)&&`?${C}`}var V0=l(()=>{"use strict";E()});var L0,e0,M0=l(()=>{i1();s2();F2();L0=(e,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(e[L],L);return V},e0=m1(class extends V1{constructor(e){if(super(e),e.type!==o1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],M=[],r=0;for(let i of e)L[r]=V?V(i,r):r,M[r]=C(i,r),r++;return{values:M,keys:L}}render(e,H,C){return this.dt(e,H,C).values}update(e,[H,C,V]){let L=h3(e),{values:M,keys:r}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=r,M;let i=this.ut??=[],o=[],A,p,d=0,v=L.length-1,s=0,u=M.length-1;for(;d<=v&&s<=u;)if(L[d]===null)d++;else if(L[v]===null)v--;else if(i[d]===r[s])o[s]=l1(L[d],M[s]),d++,s++;else if(i[v]===r[u])o[u]=l1(L[v],M[u]),v--,u--;else if(i[d]===r[u])o[u]=l1(L[d],M[u]),W1(e,o[u+1],L[d]),d++,u--;else if(i[v]===r[s])o[s]=l1(L[v],M[s]),W1(e,L[d],L[v]),v--,s++;else if(A===void 0&&(A=L0(r,s,u),p=L0(i,d,v)),A.has(i[d]))if(A.has(i[v])){let w=p.get(r[s]),S1=w!==void 0?L[w]:null;if(S1===null){let S2=W1(e,L[d]);l1(S2,M[s]),o[s]=S2}else o[s]=l1(S1,M[s]),W1(e,L[d],S1),L[w]=null;s++}else R2(L[v]),v--;else R2(L[d]),d++;for(;s<=u;){let w=W1(e,o[u+1]);l1(w,M[s]),o[s++]=w}for(;d<=v;){let w=L[d++];w!==null&&R2(w)}return this.ut=r,z1(e,o),F}})});var r0=l(()=>{M0()});var H2,t0=l(()=>{i1();s2();F2();H2=m1(class extends V1{constructor(e){if(super(e),e.type!==o1.PROPERTY&&e.type!==o1.ATTRIBUTE&&e.type!==o1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!S3(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[H]){if(H===F||H===n)return H;let C=e.element,V=e.name;if(e.type===o1.PROPERTY){if(H===C[V])return F}else if(e.type===o1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return F}else if(e.type===o1.ATTRIBUTE&&C.getAttribute(V)===H+"")return F;return z1(e),H}})});var q2=l(()=>{t0()});function V2(e,{title:H,subtitle:C,style:V},L){let M=()=>e.shadowRoot.querySelector("dialog").close();return a`<dialog
    aria-labelledby="title"
    style=${V??n}
    @close=${()=>e.dispatchEvent(new Event("closed"))}
    @mousedown=${({target:i,currentTarget:o,detail:A})=>i===o&&A<2&&M()}
  >
    <div class="stack">
      <header class="row">
        ${I($2,t("common.close"),M)}
        <div class="heading">
          <h2 id="title">${H}</h2>
          ${C?a`<p class="secondary">${C}</p>`:n}
        </div>
      </header>
      ${L}
    </div>
  </dialog>`}var L2,K2=l(()=>{"use strict";b();K();T();k();L2=Z`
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
`});var J2,C1,i0=l(()=>{"use strict";b();D();q2();E();T();_();k();J2=62,C1=class extends g{constructor(){super(...arguments);this.now=0}willUpdate(C){if(!C.has("span"))return;let{clock:V,span:L}=this;this.texts={start:V.fieldText(L.start),end:V.fieldText(L.end)},this.mistake=void 0}render(){return a`<div class="fields">${this.field("start")}${this.field("end")}</div>
      ${B(this.mistake)}`}field(C){let V=L=>{this.texts={...this.texts,[C]:L.target.value};let M=this.read();this.mistake=typeof M=="string"?M:void 0,G(this,"typed",this.mistake?null:M)};return a`<label>
      <span class="secondary small">${t(`times.${C}`)}</span>
      <input
        type="datetime-local"
        min="${v2}T00:00"
        max="${J(this.clock.today())}T23:59"
        .value=${H2(this.texts[C])}
        @input=${V}
      />
    </label>`}read(){let[C,V]=[this.moments("start"),this.moments("end")];if(!C||!V)return t("times.incomplete");if(!C.length||!V.length)return t("times.skipped");let L=C.flatMap(r=>V.map(i=>({start:r,end:i}))).filter(({start:r,end:i})=>i>r),M=T1(L,({start:r,end:i})=>Math.abs(r-this.span.start)+Math.abs(i-this.span.end));return M?M.end>Math.max(this.now,Date.now()/1e3)?t("times.future"):M.end-M.start>J2*c?t("times.too_long",{days:J2}):M:t("times.backwards")}moments(C){let{clock:V,texts:L}=this,M=[this.original[C],this.span[C]].find(r=>V.fieldText(r)===L[C]);return M===void 0?V.momentsOf(L[C]):[M]}};C1.styles=[f,Z`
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
    `],m([x({attribute:!1})],C1.prototype,"clock",2),m([x({attribute:!1})],C1.prototype,"span",2),m([x({attribute:!1})],C1.prototype,"original",2),m([x({type:Number})],C1.prototype,"now",2),m([h()],C1.prototype,"texts",2),m([h()],C1.prototype,"mistake",2),C1=m([O("habitus-span-fields")],C1)});function e2(e,H){return a`<div class="axis" aria-hidden="true">
    ${e.map(({moment:C,label:V})=>a`<span style="left: ${z(C,H)}%">${V}</span>`)}
  </div>`}function B5(e){let H="";for(let C=0;C<e.length;C+=2)H+=`M${e[C]} 0H${e[C+1]}V1H${e[C]}Z`;return H}function H1({name:e,entity_id:H}){return H?.startsWith("person.")?t("lanes.at_home",{person:e}):e}function Y2(e,H){let C=[...e.uses,...e.automated];return Array.from({length:C.length/2},(V,L)=>({start:H+C[2*L],end:H+C[2*L+1]})).sort((V,L)=>V.start-L.start)}function X2(e,H,C){let{name:V,uses:L,automated:M,outages:r,circumstance:i}=e;return a`<svg
    class="uses ${i?"circumstance":""}"
    role="img"
    aria-label=${i?t("lanes.held",{condition:H1(e)}):t("lanes.use_of",{object:V})}
    preserveAspectRatio="none"
    viewBox="${C.start-H} 0 ${C.end-C.start} 1"
  >
    <path class="outage" d=${r.length?B5(r):n}>
      <title>${t("lanes.unavailable")}</title>
    </path>
    <path class="use automated" d=${M.length?B5(M):n}>
      <title>${t("lanes.automated")}</title>
    </path>
    <path class="use" d=${L.length?B5(L):n} />
  </svg>`}var e1,u1=l(()=>{"use strict";b();T();k();e1=Z`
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
`});function C5(e,H,C){let V=H.end-H.start,L=x7.find(d=>d/V*C>=T5)??c,M=Math.min(L,R/2),[r,i]=[[],e.startOf(e.dayOf(H.start))],o=i+Math.ceil((H.start-i)/M)*M,A=e.wall(o-M);for(let d=o;d<H.end;d+=M){let v=e.wall(d),s=Math.floor(v/c),u=s>Math.floor(A/c);if(u&&V>c+R){let w=c/V*C>=T5,S1=e.dateAs(s,{weekday:"short",day:w?"numeric":void 0});r.push({moment:d,label:S1,midnight:u})}else v%L===0&&r.push({moment:d,label:e.tick(v),midnight:u});A=v}let p=H.end-.7*T5/C*V;return r.map(d=>d.moment>p&&L<c?{...d,label:""}:d)}var x7,T5,P5=l(()=>{"use strict";E();x7=[5,15,30,60,120,180,360,720,1440].map(e=>e*S),T5=53});function F1({start:e,end:H}){let C=Math.min(Math.max(u7,(H-e)/2),c),V=Math.max(H,Date.now()/1e3-S);return{start:Math.floor((e-C)/S)*S,end:Math.ceil(Math.min(H+C,V)/S)*S}}function M2(e,H){let C=q1(innerWidth-Z7,o0/3,o0);return e2(C5(e,H,C),H)}function R5(e,H,C,V){return a`<div class="track">
    ${V?a`<i style=${Y(V,C)}></i>`:n}${X2(e,H,C)}
  </div>`}function H5(e,H,C,V){let{start:L=0,objects:M=[]}=e??{},r=(A,p)=>Y2(A,L).some(({start:d,end:v})=>d<=p.end&&v>=p.start),i=({activities:A})=>A.includes(H.activity),o=A=>2*Number(i(A))+Number(r(A,H));return M.filter(A=>(i(A)||!A.circumstance)&&r(A,C)).sort((A,p)=>o(p)-o(A)).slice(0,V).map(A=>a`<span class="clip ${i(A)?"":"secondary"}" title=${H1(A)}
            >${H1(A)}</span
          >
          ${R5(A,L,C,H)}`)}var u7,Z7,o0,r2,V5=l(()=>{"use strict";b();P5();E();T();u1();u7=15*S,Z7=190,o0=340;r2=Z`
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
`});function c7([e,H,C]){let V=C>0?"for":"against",L=`reason.${V}.${e==="context"&&H?"context_of":e}`;if(!S5(L))return n;let M=Math.abs(C),r=t(`why.${V}`,{share:y1(M)});return a`<li class="row ${V}">
    ${y(C>0?s1:E3)}
    <span class="grow">${t(L,{object:H??""})}</span>
    <span class="weight" role="img" aria-label=${r} title=${r}
      ><i style="width: ${100*M}%"></i
    ></span>
  </li>`}function a0({confirmed:e,confidence:H,reasons:C}){return e?a`<p>${t("episode.by_hand")}</p>`:H===null&&!C.length?a`<p>${t("why.no_record")}</p>`:a`<section class="why" aria-label=${t("why.title")}>
    ${H===null?n:a`<p>${t("why.sure",{chance:y1(H)})}</p>`}
    <ul>
      ${C.map(c7)}
    </ul>
  </section>`}var A0,n0=l(()=>{"use strict";b();K();T();k();A0=Z`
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
`});var S7,q,F5=l(()=>{"use strict";b();D();q2();P1();R1();E();K2();L1();T();i0();_();u1();V5();n0();k();S7=10,q=class extends g{constructor(){super(...arguments);this.mistyped=!1;this.around=new P(this,6e4);this.actions=new j(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}willUpdate(C){C.has("draft")&&(this.edited=this.span=this.draft,this.draft.view?this.view=this.draft.view:this.frame());let V=Math.floor(this.view.start/c)*c,L=Math.min(Math.ceil(this.view.end/c)*c,V+J2*c),M={start:V,end:L};this.around.ask(M,this.home,()=>this.home.read("timeline",M))}firstUpdated(){this.dialog.showModal()}get editable(){return this.home.admin&&!this.draft.episode?.in_progress}setTimes(C){[this.span,this.edited,this.mistyped]=[C,{...this.edited,...C},!1]}frame(){this.view=F1(this.edited)}render(){let{edited:C,home:V,draft:L,view:M}=this,r=L.episode&&B1(L.episode),i={title:L.episode||L.question?V.activity(L.activity)?.name:t("episode.add_title"),subtitle:`${V.clock.datedRange(C)} \xB7 ${Q1(C)}`,style:V.tint(C.activity)};return V2(this,i,a`${r?a`<p>${t("episode.who",{person:r})}</p>`:n}
        ${this.explanation()}
        ${this.editable?[this.activityChoice(),this.timeFields()]:n}
        <div class="chart">
          <span></span>${M2(V.clock,M)}
          ${H5(this.around.value,C,M,S7)}
          ${this.editable?[this.slider("start"),this.slider("end")]:n}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${B(this.refusal??this.around.error)}
          ${V.admin?this.buttons():n}
        </div>`)}explanation(){let{episode:C,question:V}=this.draft;return C?a0(C):a`<p>${t(V?"review.adjust_text":"episode.will_learn")}</p>`}activityChoice(){let C=V=>this.edited={...this.edited,activity:V.target.value};return a`<div class="row">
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
    </p>`}slider(C){let V=t(`episode.${C}`),{edited:L,view:M}=this,r=this.home.clock.time(L[C]),i=o=>{let A=M.start+o.target.valueAsNumber*S,p=(this.around.value?.now??M.end)-(C==="start"?S:0),[d,{start:v,end:s}]=[Math.min(A,p),this.edited],u=C==="start"?{start:d,end:Math.max(s,d+S)}:{start:Math.min(v,d-S),end:d};this.setTimes(u)};return a`<span class="row"><span class="grow secondary">${V}</span>${r}</span>
      <input
        type="range"
        aria-label=${V}
        aria-valuetext=${r}
        .max=${String((M.end-M.start)/S)}
        .value=${H2(String(Math.floor((L[C]-M.start)/S)))}
        @input=${i}
        @change=${this.frame}
      />`}buttons(){let{edited:C,actions:V}=this,{episode:L,question:M}=this.draft,r=(o,A,p)=>Q(V,o,()=>this.submit(p),{look:A,disabled:this.mistyped&&A==="filled"});if(M){let o=()=>V.answer(M,{answer:"yes",activity:C.activity,span:C});return a`<footer>${r(t("episode.save"),"filled",o)}</footer>`}if(!L)return a`<footer>
        ${r(t("episode.add"),"filled",()=>V.add(C))}
      </footer>`;if(L.in_progress)return a`<footer>
        ${r(t("episode.end_now"),"filled",()=>V.end(this.home.activity(L.activity)))}
      </footer>`;let i=this.mistyped||["activity","start","end"].some(o=>C[o]!==L[o]);return a`<footer>
      ${r(t("episode.delete"),"danger",()=>V.delete(L))}
      ${i?r(t("episode.save"),"filled",()=>V.change(L,C)):L.confirmed?n:r(t("episode.confirm"),"filled",()=>V.confirm(L))}
    </footer>`}async submit(C){this.refusal=void 0,await C()&&this.dialog.close()}};q.styles=[f,e1,r2,L2,A0,Z`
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
    `],m([x({attribute:!1})],q.prototype,"home",2),m([x({attribute:!1})],q.prototype,"draft",2),m([h()],q.prototype,"edited",2),m([h()],q.prototype,"view",2),m([h()],q.prototype,"mistyped",2),m([h()],q.prototype,"span",2),m([h()],q.prototype,"refusal",2),m([W("dialog")],q.prototype,"dialog",2),q=m([O("habitus-episode-dialog")],q)});var h7,g7,E1,Z1,d0=l(()=>{"use strict";b();D();r0();K();P1();R1();F5();L1();T();_();u1();V5();k();h7=5,g7=3,E1=class extends g{constructor(){super(...arguments);this.around=new P(this,6e4)}willUpdate(){let C=F1(this.question);this.around.ask(C,null,()=>this.home.read("timeline",C))}render(){let{value:C,error:V}=this.around,L=F1(this.question);return a`<div class="chart">
        <span></span>${M2(this.home.clock,L)}
        ${H5(C,this.question,L,h7)}
      </div>
      ${B(V)}`}};E1.styles=[f,e1,r2],m([x({attribute:!1})],E1.prototype,"home",2),m([x({attribute:!1})],E1.prototype,"question",2),E1=m([O("habitus-question-chart")],E1);Z1=class extends g{constructor(){super(...arguments);this.actions=new j(this)}render(){let{questions:C}=this.home.overview;return a`<div class="page stack" tabindex="-1">
        ${C.length?a`<p class="secondary">${t("review.legend")}</p>`:X(y3,t("review.none"),t("review.legend"))}
        ${e0(C,({id:V})=>V,V=>this.card(V))}
      </div>
      ${this.draft?a`<habitus-episode-dialog .home=${this.home} .draft=${this.draft} @closed=${this.closed}></habitus-episode-dialog>`:n}`}card(C){let{home:V}=this,L=t("review.question",{activity:V.activity(C.activity).name}),M=(p,d,v="",s)=>Q(this.actions,p,()=>this.answer(C,d),{look:v,label:s}),r=(p,d)=>d.length?a`<div class="row wrap choices">
            <span class="secondary">${p}</span>
            ${d.slice(0,g7).map(([v,s])=>M(a`<span class="clip">${v}</span>`,s,"",`${p} ${v}`))}
          </div>`:n,{activity:i,start:o,end:A}=C;return a`<section class="card stack" aria-label=${L} style=${V.tint(i)}>
      <div>
        <h2 class="row"><span class="dot"></span>${L}</h2>
        <p class="secondary">${V.clock.datedRange(C)} · ${Q1(C)}</p>
        ${C.logged?n:a`<p class="secondary">${t("review.unlogged")}</p>`}
      </div>
      <habitus-question-chart .home=${V} .question=${C}></habitus-question-chart>
      <div class="row wrap">
        <div class="row grow answers">
          ${M([y(k3),t("review.yes")],{answer:"yes"},"tonal")}
          ${M([y($2),t("review.no")],{answer:"no"},"tonal")}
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
    </section>`}async answer(C,V){await this.actions.answer(C,V),this.keepFocus()}closed(){this.draft=void 0,this.keepFocus()}keepFocus(){document.activeElement===document.body&&this.page.focus({preventScroll:!0})}};Z1.styles=[f,Z`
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
    `],m([x({attribute:!1})],Z1.prototype,"home",2),m([h()],Z1.prototype,"draft",2),m([W(".page")],Z1.prototype,"page",2),Z1=m([O("habitus-review-view")],Z1)});var E5,t2,p0=l(()=>{"use strict";b();D();K();P1();R1();E();L1();T();Q2();_();u1();k();E5={start:0,end:c},t2=class extends g{constructor(){super(...arguments);this.feed=new P(this,6e4);this.actions=new j(this)}willUpdate(){this.feed.ask(null,this.home,()=>this.home.read("routines"))}render(){return a`<div class="stack">
      ${X1(this.home.overview.activities)}
      <p class="secondary">${t("routine.legend")}</p>
      ${B(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map(C=>{let V=this.home.activity(C.activity);return V?this.card(V,C):n})}
      </div>
    </div>`}card(C,V){let{weekdays:L,weekend:M,objects:r,sustaining:i,learned:o}=V,{clock:A}=this.home,p=[0,6,12,18].map(d=>({moment:d*R,label:A.tick(d*R),midnight:!d}));return a`<section
      class="card stack"
      aria-label=${C.name}
      style=${this.home.tint(C.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${K1(C.entity_id)}>
            ${C.name}
          </button>
        </h2>
        ${Y1(C)}${C.routine==="learning"?a`<span class="badge">${t("status.learning")}</span>`:n}
      </div>
      <div>
        ${e2(p,E5)} ${this.strip(t("routine.weekdays"),L)}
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
    </ul>`:n}strip(C,V){let{starts:L,usual_times:M}=V,r=M.flatMap(({earliest:i,latest:o})=>[-c,0,c].map(A=>({start:i+A,end:o+A}))).filter(({start:i,end:o})=>o>0&&i<c);return a`<div class="strip" aria-hidden="true">
        ${r.map(i=>a`<i class="band" style=${Y(i,E5)}></i>`)}
        ${L.map((i,o)=>a`<i class="start" style="left: ${z(i,E5)}%; top: ${15+70*(o+.5)/L.length}%"></i>`)}
      </div>
      <div class="small caption">
        <span class="secondary">${C}</span>
        <ul aria-label=${C}>
          ${this.describe(V).map(i=>a`<li>${i}</li>`)}
        </ul>
      </div>`}describe({starts:C,duration:V,usual_times:L}){if(V===null)return[t("routine.not_seen")];if(!L.length){let M=["routine.seen_once","routine.seen_twice"][C.length-1];return[t(M??"routine.any_time",{duration:a1(V)})]}return L.map(({usual:M,duration:r,kept:i,days:o})=>t(i<o?"routine.usual_on":"routine.usual",{time:this.home.clock.timeOfDay(M),duration:a1(r),kept:i,days:o}))}offer(C,V){let L=()=>this.actions.adopt(C,V),M=t("routine.adopt_object",{object:V.name,activity:C.name});return a`<div class="row">
      <span class="clip grow">${V.name}</span>
      ${this.home.admin?Q(this.actions,[y(s1),t("routine.adopt")],L,{label:M}):n}
    </div>`}};t2.styles=[f,e1,Z`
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
    `],m([x({attribute:!1})],t2.prototype,"home",2),t2=m([O("habitus-routine-view")],t2)});var i2,D5,m0,f7,c1,l0=l(()=>{"use strict";b();D();K();L1();T();_();k();i2=12,D5=10,m0=1.7,f7={minimumFractionDigits:1,maximumFractionDigits:1},c1=class extends g{constructor(){super(...arguments);this.search="";this.offset=0;this.feed=new P(this,400)}willUpdate(){let C={search:this.search,offset:this.offset,limit:i2};this.feed.ask(C,null,()=>this.home.read("signals",C))}render(){let{value:C,error:V}=this.feed;return C?C.readers.length?a`<div class="stack">
      ${B(V)}
      <ul class="card stack">
        ${C.readers.map(L=>this.reader(L))}
      </ul>
      ${C.total>i2||this.search||this.offset?this.finder(C.total):n}
      ${C.total||this.search?a`<p class="secondary">${t("tags.legend")}</p>`:X(E2,t("tags.no_objects"),t("tags.no_objects_text"),J1(this.home,t("tags.add_object")))}
      <div class="cards">${C.objects.map(L=>this.object(L))}</div>
    </div>`:X(E2,t("tags.no_reader"),t("tags.no_reader_text"),J1(this.home,t("tags.add_reader"))):B(V)}reader({name:C,connected:V,reports_phase:L,unplugged:M}){let r=i=>a`<span class="badge warning">${i}</span>`;return a`<li class="row wrap">
      ${y(E2)}<span class="clip grow">${C}</span>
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
        >${t("tags.page",{first:Math.min(V+1,C),last:Math.min(V+i2,C),total:C})}</span
      >
      ${I(I1,t("tags.previous"),()=>this.offset-=i2,!V)}
      ${I(j1,t("tags.next"),()=>this.offset+=i2,V+i2>=C)}
    </div>`}object({name:C,entity_id:V,usage:L,tags:M}){return a`<section class="card stack" aria-label=${C}>
      <div class="row">
        <h2 class="row clip grow">
          <button class="text clip" @click=${K1(V)}>${C}</button>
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
        aria-label=${t("tags.trace",{seconds:D5})}
        preserveAspectRatio="none"
        viewBox="${-D5} ${-m0} ${D5} ${2*m0}"
      >
        <path d=${o||n} />
      </svg>
      <div class="row wrap small facts">
        <span class="grow">${U(`tag.${V}`,"tag.unheard")}</span>
        <span class="secondary"
          >${t("tags.read_rate",{rate:v1(L,f7)})}</span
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
    </div>`}};c1.styles=[f,Z`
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
    `],m([x({attribute:!1})],c1.prototype,"home",2),m([h()],c1.prototype,"search",2),m([h()],c1.prototype,"offset",2),c1=m([O("habitus-tags-view")],c1)});var A1,s0=l(()=>{"use strict";b();D();q2();E();T();_();k();A1=class extends g{constructor(){super(...arguments);this.heading="";this.day=0;this.latest=0}willUpdate(C){C.has("day")&&(this.typed=void 0)}render(){return a`<input
        type="date"
        aria-label=${t("timeline.date")}
        min=${v2}
        max=${J(this.latest)}
        .value=${H2(this.typed??J(this.day))}
        @input=${this.pick}
        @blur=${()=>this.typed=void 0}
        @click=${C=>C.target.showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`}pick(C){this.typed=C.target.value;let V=x2(this.typed);V!==void 0&&V<=this.latest&&G(this,"picked",V)}};A1.styles=[f,Z`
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
    `],m([x()],A1.prototype,"heading",2),m([x({type:Number})],A1.prototype,"day",2),m([x({type:Number})],A1.prototype,"latest",2),m([h()],A1.prototype,"typed",2),A1=m([O("habitus-date-field")],A1)});var O7,$5,v0=l(()=>{i1();s2();O7={},$5=m1(class extends V1{constructor(){super(...arguments),this.ot=O7}render(e,H){return H()}update(e,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return F}else if(this.ot===H)return F;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var x0=l(()=>{v0()});var u0,Z0=l(()=>{"use strict";b();u0=Z`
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
`});function Z2(e,H){let C=Math.abs(e)<100?{maximumSignificantDigits:3}:{maximumFractionDigits:0};return[v1(e,C),H].filter(Boolean).join("\xA0")}function c0({above:e,below:H,typed:C,found:V,unit:L}){let M=o=>o===null?"":Z2(o,L);if((e??H??V?.rise??null)===null)return t("reading.not_found");let r=H===null?"above":e===null?"below":"between",i=[V?.standby!=null&&t("reading.standby",{value:M(V.standby)}),(e??H)!==null&&t(`reading.${r}`,{above:M(e),below:M(H)}),V?.rise!=null&&t("reading.rise",{value:M(V.rise)}),V&&t("reading.uses",{count:V.uses,days:t("reading.days",{count:V.days})})].filter(Boolean);return t(C?"reading.typed":"reading.found",{facts:i.join(", ")})}function S0(e,H,C,V){let{points:L,unit:M}=e,r=L.map(([,$])=>$).filter($=>$!==null);if(!r.length)return a`<p class="reading secondary">${t("reading.none")}</p>`;let i=[e.above,e.below].filter($=>$!==null),[o,A]=[Math.min(...r),Math.max(...r)],[p,d]=[Math.min(o,...i),Math.max(A,...i)],v=i.length&&d-p>b7*(i[0]-p)?.5:1,s=$=>100-100*(($-p)/(d-p)||0)**v,u=L.map(([$,j5],r5)=>{if(j5===null)return"";let W0=z(L[r5+1]?.[0]??C,H);return`${r5>0&&L[r5-1][1]!==null?"V":`M${z($,H)} `}${s(j5)}H${W0}`}),[w,S1]=[Z2(o,M),Z2(A,M)],S2=$=>a`<span style="top: ${s($)}%">${Z2($,M)}</span>`;return a`<div
    class="reading small"
    role="img"
    aria-label=${t("reading.chart",{lowest:w,highest:S1})}
  >
    ${V?a`<i style=${Y(V,H)}></i>`:n}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${u.join("")} /></svg>
    <div class="scale">${[...new Set([p,d])].map(S2)}</div>
    ${i.map($=>a`<div class="limit" style="top: ${s($)}%"><span>${Z2($,M)}</span></div>`)}
  </div>`}var b7,h0,g0=l(()=>{"use strict";b();T();k();b7=5;h0=Z`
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
`});function f0({kind:e,causes:H,seconds:C}){let V=H.map(r=>e==="person"?r.name:H1(r)),L={causes:j2(V),duration:a1(C??0)},M=e==="rival"&&!H.length;return U(`hold.${M?"other":e}`,"hold.other",L)}var O0=l(()=>{"use strict";u1();k()});var k7,M1,b0=l(()=>{"use strict";b();D();K();E();K2();L1();T();g0();_();u1();V5();O0();k();k7=2*c,M1=class extends g{constructor(){super(...arguments);this.moment=0;this.wholeDay=!1;this.around=new P(this,3e4);this.reading=new P(this,6e4);this.holds=new P(this,6e4);this.uses=[]}willUpdate(C){C.has("pointed")&&(this.moment=this.pointed.moment);let{home:V,moment:L,lane:M}=this,r=V.clock.dayOf(L),[i,o]=[V.clock.days(r,r),V.clock.days(r-1,r+1)];this.around.ask(o,null,()=>V.read("timeline",o));let A=this.around.value;this.uses=A&&M?Y2(M,A.start):[],this.use=T1(this.uses.filter(({start:u,end:w})=>u<i.end&&w>=i.start),({start:u,end:w})=>Math.max(u-L,L-w));let p=this.use&&!this.wholeDay&&F1(this.use);if(this.view=p&&p.end-p.start<=k7?p:i,!A)return;let d=this.pointed.object.id,v={object:d,...this.view};this.pointed.object.numeric&&this.reading.ask(v,null,()=>V.read("reading",v));let s={object:d,at:this.at};this.use&&this.holds.ask(s,null,()=>V.read("why_not",s))}firstUpdated(){this.dialog.showModal()}get at(){let{moment:C,use:{start:V,end:L}={start:C,end:C}}=this;return V<=C&&C<L?C:(V+L)/2}get lane(){return this.around.value?.objects.find(({id:C})=>C===this.pointed.object.id)}render(){let{home:C,use:V,view:L,lane:M}=this,[r,i]=[this.around.value,this.reading.value],o={title:this.pointed.object.name,subtitle:V?`${C.clock.datedRange(V)} \xB7 ${Q1(V)}`:C.clock.date(C.clock.dayOf(this.moment))},{numeric:A}=this.pointed.object;return V2(this,o,a`${i?a`<p>${c0(i)}</p>`:n}
        <div class="plot ${A?"numeric":""}" aria-busy=${A&&!this.reading.current}>
          ${M2(C.clock,L)}
          ${i&&this.reading.current?S0(i,L,r.now,V):A?a`<div class="reading"></div>`:n}
          ${M?R5(M,r.start,L,V):n}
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
    </div>`}heldBack(C,V,L){let{home:M}=this,r=M.activity(C.activity)?.name;if(!r)return n;let i=()=>this.draft({activity:C.activity,start:Math.min(V.start,V.end-S),end:V.end});return a`<div class="row hold" style=${M.tint(C.activity)}>
      <span class="dot"></span>
      <div class="grow">
        <h3>
          ${t(L?"use.why_not_at":"use.why_not",{activity:r,time:M.clock.time(this.at)})}
        </h3>
        <p>${f0(C)}</p>
      </div>
      ${M.admin?I(s1,t("use.add",{activity:r}),i):n}
    </div>`}stepper(){let{uses:C,use:V,moment:L}=this,M=C.findLast(({start:o})=>o<(V?.start??L)),r=C.find(({start:o})=>o>(V?.start??L)),i=(o,A,p)=>a`<button
        class="round"
        aria-label=${A}
        title=${A}
        aria-disabled=${!p}
        @click=${()=>p&&(this.moment=(p.start+p.end)/2)}
      >
        ${y(o)}
      </button>`;return a`<footer class="row">
      ${i(I1,t("use.previous"),M)}
      ${V?a`<button class=${this.wholeDay?"tonal":""} aria-pressed=${this.wholeDay} @click=${()=>this.wholeDay=!this.wholeDay}>${t("use.whole_day")}</button>`:n}
      ${i(j1,t("use.next"),r)}
    </footer>`}draft(C){this.dialog.close(),G(this,"drafted",C)}};M1.styles=[f,e1,r2,h0,L2,Z`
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
    `],m([x({attribute:!1})],M1.prototype,"home",2),m([x({attribute:!1})],M1.prototype,"pointed",2),m([h()],M1.prototype,"moment",2),m([h()],M1.prototype,"wholeDay",2),m([W("dialog")],M1.prototype,"dialog",2),M1=m([O("habitus-object-dialog")],M1)});var w7,y7,B7,N,_5=l(()=>{"use strict";b();D();x0();P5();E();F5();Z0();b0();T();_();u1();k();w7=4,y7=16,B7=8,N=class extends g{constructor(){super(...arguments);this.activities=[];this.zoom=1;this.drawable=!1;this.width=0;this.resizes=new ResizeObserver(([{contentRect:C}])=>requestAnimationFrame(()=>this.width=C.width));this.middle=.5}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}open(C){this.draft=C}get labelWidth(){return Math.round(q1(this.width*.36,96,150))}get trackWidth(){return Math.floor(this.width-this.labelWidth)*this.zoom}willUpdate(C){if(!C.has("zoom")||!this.scroller)return;let[V,{now:L,end:M}]=[C.get("zoom"),this.timeline],r=this.scroller.scrollLeft/(this.trackWidth/this.zoom)/V,i=z(L,this.timeline)/100,o=L<M&&r<=i&&i<=r+1/V;this.middle=o?i:r+.5/V}updated(C){!C.has("zoom")||!this.scroller||(this.scroller.scrollLeft=this.trackWidth*(this.middle-.5/this.zoom))}render(){if(!this.width)return n;let{home:C,timeline:V,trackWidth:L}=this,M=C5(C.clock,V,L),r=i=>a`<div class="lane ruler">
        <h3 class="label">${i}</h3>
        ${e2(M,V)}
      </div>`;return a`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${L}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${M.map(({moment:i,midnight:o})=>a`<i class=${o?"midnight":"line"} style="left: ${z(i,V)}%"></i>`)}
            ${V.now<V.end?a`<i class="future" style=${Y({...V,start:V.now},V)}></i>`:n}
          </div>
          ${r("")} ${this.modes()}
          ${this.activities.map(i=>this.activityLane(i))}
          ${$5([V,L,C.clock],()=>this.objectLanes(r))}
        </div>
      </div>
      ${this.draft?a`<habitus-episode-dialog .home=${C} .draft=${this.draft} @closed=${()=>this.draft=void 0}></habitus-episode-dialog>`:n}
      ${this.pointed?a`<habitus-object-dialog .home=${C} .pointed=${this.pointed} @drafted=${({detail:i})=>this.open(i)} @closed=${()=>this.pointed=void 0}></habitus-object-dialog>`:n}`}modes(){let{timeline:C,home:V}=this,L=C.modes.filter(({start:M,end:r})=>r-M>5*S);return L.length?a`<div class="lane object">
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
        ${$5([L,C,V,r.clock,this.trackWidth],o)}
        ${i?a`<i class="ghost" style=${Y(i,L)}><span>${r.clock.range(i)}</span></i>`:n}
      </div>
    </div>`}episode(C,V,L){let[{clock:M},{start:r,end:i}]=[this.home,this.timeline],o=[V,B1(C),i-r>c+R&&M.date(M.dayOf(C.start)),M.range(C),C.in_progress?t("lanes.in_progress"):C.confirmed&&t("lanes.confirmed")].filter(Boolean).join(", ");return a`<button
      class="episode ${C.confirmed?t("lanes.confirmed"):""} ${C.in_progress?"open":""}"
      style=${Y(C,this.timeline)}
      aria-label=${o}
      title=${o}
      tabindex=${L?-1:0}
      @click=${()=>this.open({...C,episode:C})}
    >
      ${this.who(C)}
    </button>`}who(C){let V=B1(C);if(!V)return n;let M=(z(C.end,this.timeline)-z(C.start,this.timeline))/100*this.trackWidth/B7-1;return M<1?n:a`<span class="who">${M>=V.length?V:[...V][0]}</span>`}objectLanes(C){let{timeline:V}=this,L=new Set(this.activities.map(({id:p})=>p)),M=L.size===this.home.overview.activities.length,r=V.objects.filter(({activities:p})=>M||p.some(d=>L.has(d))),i=r.filter(({circumstance:p})=>!p),o=r.filter(({circumstance:p})=>p),A=(p,d)=>d.length?[C(p),d.map((v,s)=>this.objectLane(v,s))]:n;return[A(t("common.objects"),i),A(t("lanes.conditions"),o)]}objectLane(C,V){let[L,{timeline:M}]=[H1(C),this],r=X2(C,M.start,M);if(C.circumstance)return a`<div class="lane object">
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
    </div>`}step(C){let V=C.target,L=[...this.renderRoot.querySelectorAll(".track:has(.episode), .label:has(.name)")],M=L.indexOf(V.parentElement),r=d=>[...L[d]?.querySelectorAll("button")??[]],i=d=>Math.abs(d.offsetLeft-V.offsetLeft),o=d=>T1(r(d),i),A=r(M),p={ArrowLeft:A[A.indexOf(V)-1],ArrowRight:A[A.indexOf(V)+1],ArrowUp:o(M-1),ArrowDown:o(M+1),Home:A[0],End:A.at(-1)};M<0||!(C.key in p)||C.altKey||(C.preventDefault(),p[C.key]?.focus())}pressNearest({target:C,currentTarget:V,clientX:L}){if(C!==V||this.draft)return;let M=i=>{let{left:o,right:A}=i.getBoundingClientRect();return Math.max(o-L,L-A)},r=T1([...C.querySelectorAll("button")],M);r&&M(r)<=y7&&r.click()}momentAt(C){let{left:V,width:L}=C.currentTarget.getBoundingClientRect(),{start:M,end:r,now:i}=this.timeline,o=M+(C.clientX-V)/L*(r-M);return q1(Math.round(o/S)*S,M,Math.min(r,i))}dragged({from:C,to:V}){return{start:Math.min(C,V),end:Math.max(C,V)}}grab(C,V){!this.drawable||C.button||C.target!==C.currentTarget||(C.target.setPointerCapture(C.pointerId),this.drag={activity:V,from:this.momentAt(C),to:this.momentAt(C)})}pull(C){this.drag&&(this.drag={...this.drag,to:this.momentAt(C)})}release(){if(!this.drag)return;let[C,{start:V,end:L}]=[this.dragged(this.drag),this.timeline];(C.end-C.start)/(L-V)*this.trackWidth>=w7&&this.open({activity:this.drag.activity,...C}),this.drag=void 0}};N.styles=[f,e1,u0],m([x({attribute:!1})],N.prototype,"home",2),m([x({attribute:!1})],N.prototype,"timeline",2),m([x({attribute:!1})],N.prototype,"activities",2),m([x({type:Number,reflect:!0})],N.prototype,"zoom",2),m([x({type:Boolean})],N.prototype,"drawable",2),m([h()],N.prototype,"width",2),m([h()],N.prototype,"drag",2),m([h()],N.prototype,"draft",2),m([h()],N.prototype,"pointed",2),m([W(".scroller")],N.prototype,"scroller",2),N=m([O("habitus-lanes")],N)});var T7,n1,k0=l(()=>{"use strict";b();D();K();P1();R1();K2();T();_();k();T7=["away","unusual","usual"],n1=class extends g{constructor(){super(...arguments);this.day=0;this.actions=new j(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}render(){let C=t("mark.title",{date:this.home.clock.date(this.day)}),V=M=>a`<div class="row">
        ${Q(this.actions,t(`mark.as.${M}`),()=>this.mark(M),{look:"tonal"})}
        <span class="secondary">${t(`mark.means.${M}`)}</span>
      </div>`,L=a`<p>${t("mark.text")}</p>
      ${T7.map(V)} ${B(this.refusal)}`;return a`<button @click=${this.open}>
        ${y(b3)}${t("mark.open")}
      </button>
      ${V2(this,{title:C},L)}`}open(){this.refusal=void 0,this.dialog.showModal()}async mark(C){await this.actions.markDay(this.day,C)&&this.dialog.close()}};n1.styles=[f,L2,Z`
      .tonal {
        min-width: 132px;
      }
    `],m([x({attribute:!1})],n1.prototype,"home",2),m([x({type:Number})],n1.prototype,"day",2),m([h()],n1.prototype,"refusal",2),m([W("dialog")],n1.prototype,"dialog",2),n1=m([O("habitus-mark-day")],n1)});function w0({corrections:e,start:H}){let C=e.filter(V=>V.kind==="review"&&V.start<=H);return Math.max(...C.map(({end:V})=>V))}var P7,R7,d1,y0=l(()=>{"use strict";b();D();K();P1();R1();E();s0();L1();_5();k0();T();_();k();P7=16,R7=5;d1=class extends g{constructor(){super(...arguments);this.zoom=1;this.current=!1;this.feed=new P(this,3e4);this.actions=new j(this)}get today(){return this.home.clock.today()}get last(){return Math.min(this.period.last??this.today,this.today)}get length(){return this.period.length}willUpdate(){let C=this.home.clock.days(this.last-this.length+1,this.last),V=this.feed.value;this.current=V?.start===C.start&&V.end===C.end,this.feed.ask(C,this.home,()=>this.home.read("timeline",C))}render(){let{home:C,zoom:V,feed:L}=this,M=L.value;return a`<div class="stack" aria-busy=${!this.current}>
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
    </div>`}go(C,V=this.length){V!==this.length&&(this.zoom=1);let L={last:C<this.today?C:void 0,length:V};G(this,"period-chosen",L)}navigation(){let[{last:C,length:V},{clock:L}]=[this,this.home],M=V===1?"day":"week";return a`<div class="row navigation">
      ${I(I1,t(`timeline.previous.${M}`),()=>this.go(C-V))}
      <habitus-date-field
        .heading=${V===1?L.date(C):L.dateRange(C-V+1,C)}
        .day=${C}
        .latest=${this.today}
        @picked=${({detail:r})=>this.go(r)}
      ></habitus-date-field>
      ${I(j1,t(`timeline.next.${M}`),()=>this.go(C+V),C>=this.today)}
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
      ${I(P3,t("timeline.zoom_out"),()=>this.zoom/=2,this.zoom===1)}
      ${I(R3,t("timeline.zoom_in"),()=>this.zoom*=2,this.zoom===P7)}
    </div>`}hint({episodes:C,objects:V}){if(!C.length&&V.every(({uses:M,circumstance:r})=>r||!M.length))return t("timeline.no_use");let L=t(C.length?"timeline.hint_select":"timeline.no_episodes");return this.home.admin?`${L} ${t("timeline.hint_drag")}`:L}corrections(C){let{corrections:V,start:L,end:M,now:r}=C,i=V.at(-1),o=()=>{let A=Math.floor((r<M?r:M-c/2)/S)*S;this.lanes.open({activity:this.home.overview.activities[0].id,start:A-R,end:A,view:{start:Math.min(L,A-R),end:r<M?A:M}})};return a`<div class="row edits">
      <div class="row">
        ${i?this.undoButton(i):n}
        <button @click=${o}>${y(s1)}${t("timeline.add")}</button>
      </div>
      ${this.length===1?this.dayControls(C):n}
    </div>`}undoButton({id:C,kind:V,start:L}){let r={title:U(`undo.${V}`,"undo.other",{time:this.home.clock.recent(L)}),disabled:!this.current};return Q(this.actions,[y(_3),t("common.undo")],()=>this.actions.undo(C),r)}dayControls(C){let V=w0(C),L=V>=C.end,M=Q(this.actions,[y(w3),L?t("done.day_confirmed"):t("timeline.confirm_day")],()=>this.actions.confirmDay(this.last),{look:"tonal",title:t("timeline.confirm_day_means"),disabled:L||!this.current||C.now-V<R7});return a`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${M}
    </div>`}partlyConfirmed(C){let V=w0(C);return this.length>1||V<=C.start||V>=C.end?n:a`<span class="badge good"
      >${t("timeline.confirmed_until",{time:this.home.clock.time(V)})}</span
    >`}};d1.styles=[f,Z`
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
    `],m([x({attribute:!1})],d1.prototype,"home",2),m([x({attribute:!1})],d1.prototype,"period",2),m([h()],d1.prototype,"zoom",2),m([W("habitus-lanes")],d1.prototype,"lanes",2),d1=m([O("habitus-timeline-view")],d1)});function N5(e,{first_day:H,days:C,trends:V}){let L=V.filter(({activities:o,weeks:A})=>o.every(p=>e.activity(p))&&A.some(p=>p!==null)),M=[...new Set(L.map(({activities:o})=>o.join()))].map(o=>L.filter(({activities:A})=>A.join()===o)),r=L.filter(({shift:o})=>o),i=L.some(({compared:o})=>o)?"trends.steady":"trends.too_early";return a`<section class="card stack" aria-label=${t("trends.changes")}>
      <h2>${t("trends.changes")}</h2>
      ${r.length?a`<ul class="changes">
              ${r.map(o=>a`<li>${$7(e,o)}</li>`)}
            </ul>`:a`<p>${t(i)}</p>`}
      ${_7(e,H,C)}
    </section>
    <p class="secondary small">${t("trends.legend")}</p>
    <div class="cards">${M.map(o=>N7(e,o))}</div>
    <p class="secondary small">${t("trends.disclaimer")}</p>`}function T0(e,H){return H.map(C=>e.activity(C).name).join(" + ")||t("trends.home")}function W5(e,H,C){return C===null?"\u2013":B0.includes(H)?e.clock.timeOfDay((C+c+S/2)%c):E7.includes(H)?a1(C):v1(C,{minimumFractionDigits:1,maximumFractionDigits:1})}function $7(e,{activities:H,measure:C,shift:V}){let{days:L,before:M,after:r}=V,[i,o]=[M,r].map(p=>W5(e,C,p)),A=t(`trends.${C}`);return a`<strong>${H.length?`${T0(e,H)} \xB7 ${A}`:A}</strong>
    ${t("trends.shift",{days:L,after:o,before:i})}`}function _7(e,H,C){let V=F7.map(L=>[L,C.filter(M=>M===L).length]);return a`<div>
    <h3>${e.clock.dateRange(H,H+C.length-1)}</h3>
    <div class="days" aria-hidden="true">
      ${C.map((L,M)=>a`<i class=${L} title="${e.clock.date(H+M)}: ${t(`trends.${L}`)}"></i>`)}
    </div>
    <ul class="row wrap small secondary key">
      ${V.map(([L,M])=>M?a`<li><i class=${L}></i>${t(`trends.${L}`)} (${v1(M)})</li>`:n)}
    </ul>
  </div>`}function N7(e,H){let{activities:C}=H[0],[V,L]=[T0(e,C),C.length?e.tint(C[0]):""];return a`<section class="card subject" aria-label=${V} style=${L}>
    <h2>${V}</h2>
    ${H.map(M=>W7(e,M))}
  </section>`}function W7(e,H){let[C,V]=[H.before,H.weeks.at(-1)].map(L=>W5(e,H.measure,L));return a`<div class="measure ${H.shift?"marked":""}">
    <div class="grow">
      <h3>
        ${t(`trends.${H.measure}`)}
        ${H.shift?a`<span class="badge warning">${t("trends.marked")}</span>`:n}
      </h3>
      <p>
        <strong>${V}</strong>
        <span class="secondary small">${t("trends.before",{before:C})}</span>
      </p>
    </div>
    ${z7(e,H)}
  </div>`}function z7(e,{measure:H,weeks:C,before:V}){let L=C.filter(u=>u!==null),[M,r]=[Math.min(...L),Math.max(...L)],i=Math.max(0,D7-(r-M))/2,[o,A]=B0.includes(H)?[M-i,r+i]:[0,r||1],p=u=>M5+u*(L5-2*M5)/(C.length-1),d=u=>e5-M5-(u-o)*(e5-2*M5)/(A-o),v=C.map((u,w)=>u===null?"":`${(C[w-1]??null)===null?"M":"L"}${p(w)} ${d(u)}`),s=C.map(u=>W5(e,H,u));return a`<svg viewBox="0 0 ${L5} ${e5}" role="img" aria-label=${s.join("; ")}>
    <path class="floor" d="M0 ${e5-.5}H${L5}" />
    ${V===null?n:l5`<path class="before" d="M${p(C.length-5)} ${d(V)}H${L5}" />`}
    <path class="line" d=${v.join("")} />
    ${C.map((u,w)=>u===null?n:l5`<circle cx=${p(w)} cy=${d(u)} r=${w===C.length-1?3.5:2}><title>${s[w]}</title></circle>`)}
  </svg>`}var F7,B0,E7,D7,L5,e5,M5,z5,P0,R0=l(()=>{"use strict";b();E();k();F7=["counted","away","paused","blind"],B0=["start","rising","bedtime"],E7=["duration","time_out"],D7=3*R,[L5,e5,M5]=[120,32,4];z5=Z`
  .changes li + li {
    margin-top: 6px;
  }
  .changes strong,
  .subject h2 {
    overflow-wrap: anywhere;
  }
  .changes strong {
    margin-inline-end: 6px;
  }
  .days {
    display: flex;
    gap: 1px;
    margin: 4px 0;
  }
  i {
    display: inline-block;
    flex: 1;
    height: 14px;
    background: var(--primary-color);
    print-color-adjust: exact;
  }
  .days i:nth-child(7n) {
    margin-inline-end: 2px;
  }
  i.blind {
    background: var(--divider-color);
  }
  i.paused {
    background: repeating-linear-gradient(var(--warning-color) 0 2px, transparent 0 4px);
  }
  i.away {
    background: linear-gradient(transparent 60%, var(--secondary-text-color) 0);
  }
  .key {
    gap: 2px 16px;
  }
  .key i {
    width: 8px;
    margin-inline-end: 6px;
    vertical-align: -2px;
  }
  .subject {
    --colour: var(--primary-color);
  }
  .measure {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-top: 10px;
  }
  .measure svg {
    flex: none;
    width: 120px;
    fill: none;
  }
  strong {
    font-weight: 500;
  }
  .badge {
    padding: 0 6px;
    color: var(--primary-text-color);
    print-color-adjust: exact;
  }
  .floor {
    stroke: var(--divider-color);
  }
  .before {
    stroke: var(--secondary-text-color);
    stroke-dasharray: 2 2;
  }
  .line {
    stroke: var(--colour);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--colour);
  }
`,P0=Z`
  @page {
    margin: 12mm;
  }
  body {
    --primary-color: #444;
    --primary-text-color: #000;
    --secondary-text-color: #555;
    --divider-color: #ccc;
    --warning-color: #999;
    --ha-font-size-l: 10pt;
    --ha-font-size-s: 7.5pt;
    margin: 0;
    font: 9pt sans-serif;
  }
  h1 {
    margin: 0;
    font-size: 14pt;
  }
  body > p {
    margin: 6px 0;
  }
  .card {
    padding: 4px 0;
    border: 0;
    border-radius: 0;
  }
  .stack {
    gap: 6px;
  }
  .cards {
    display: block;
  }
  .subject {
    display: grid;
    grid-template-columns: 28mm repeat(3, 1fr);
    gap: 4px 12px;
    align-items: center;
    border-top: 1px solid var(--divider-color);
    break-inside: avoid;
  }
  .subject h2 {
    grid-row: span 2;
  }
  .measure {
    margin: 0;
    gap: 4px;
  }
  .measure svg {
    width: 20mm;
  }
  .measure p span {
    display: block;
  }
  .badge {
    line-height: inherit;
  }
`});var D1,F0=l(()=>{"use strict";b();D();K();E();L1();T();_();R0();k();D1=class extends g{constructor(){super(...arguments);this.feed=new P(this,1e3*R)}willUpdate(){let C=[this.home.clock.today(),this.home.overview.activities.map(({id:V})=>V)];this.feed.ask(C,null,()=>this.home.read("trends"))}render(){let{value:C,error:V}=this.feed;return a`<div class="stack" aria-busy=${!C}>
      ${B(V)}
      ${C?a`<button class="tonal" @click=${this.print}>${y(D3)}${t("trends.print")}</button>${N5(this.home,C)}`:n}
      <iframe title=${t("trends.print")} aria-hidden="true" tabindex="-1"></iframe>
    </div>`}print(){let C=[f,z5,P0].map(({cssText:L})=>L).join(""),V=a`<style>
        ${C}
      </style>
      <h1>${t("trends.title")}</h1>
      ${N5(this.home,this.feed.value)}`;P2(V,this.paper.contentDocument.body),this.paper.contentWindow.print()}};D1.styles=[f,z5,Z`
      button {
        align-self: end;
      }
      iframe {
        position: absolute;
        width: 0;
        height: 0;
        border: 0;
      }
    `],m([x({attribute:!1})],D1.prototype,"home",2),m([W("iframe")],D1.prototype,"paper",2),D1=m([O("habitus-trends-view")],D1)});var D0={};G5(D0,{Panel:()=>p1});var I7,E0,p1,$0=l(()=>{"use strict";b();D();O3();K();W2();h5();k5();T();V0();d0();p0();_();l0();y0();F0();k();I7=["timeline","review","routines","trends","tags"],E0=["popstate","location-changed"],p1=class extends x1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""};this.period=w5(location.search);this.readAddress=()=>this.period=w5(location.search)}connectedCallback(){super.connectedCallback();for(let C of E0)window.addEventListener(C,this.readAddress);this.readAddress()}disconnectedCallback(){super.disconnectedCallback();for(let C of E0)window.removeEventListener(C,this.readAddress)}choose({detail:C}){this.period=C,history.replaceState(history.state,"",location.pathname+y5(C))}get pages(){return I7.filter(C=>C!=="review"||this.hass?.user?.is_admin)}get page(){return this.pages.find(C=>C===this.route.path.slice(1))??"timeline"}render(){let C=this.narrow||this.hass?.dockedSidebar==="always_hidden";return a`<header class="row">
        ${C?I(F3,t("panel.sidebar"),()=>G(this,"hass-toggle-menu")):n}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${this.pages.map(V=>a`<a href="/habitus/${V}${y5(this.period)}" aria-current=${V===this.page?"page":n}>${t(`page.${V}`)}${V==="review"?this.questionCount():n}</a>`)}
        </nav>
        ${this.home?.admin?a`<a class="button round" href=${N2} aria-label=${t("panel.settings")} title=${t("panel.settings")}>${y(B3)}</a>`:n}
      </header>
      ${g3(this.page,a`<main><div class="stack">${this.obstacle()??this.content(this.home)}</div></main>`)}`}questionCount(){let C=this.home?.overview.questions.length;return C?a`<span class="count" role="img" aria-label=${t("review.count",{count:C})}
      >${C}</span
    >`:n}content(C){return this.page==="tags"?a`<habitus-tags-view .home=${C}></habitus-tags-view>`:this.page==="trends"?a`<habitus-trends-view .home=${C}></habitus-trends-view>`:C.overview.activities.length?this.page==="review"?a`<habitus-review-view .home=${C}></habitus-review-view>`:this.page==="routines"?a`${this.progress(C)}<habitus-routine-view
          .home=${C}
        ></habitus-routine-view>`:a`${this.progress(C)}
      <div class="card"><habitus-now-next .home=${C}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${C}
          .period=${this.period}
          @period-chosen=${this.choose}
        ></habitus-timeline-view>
      </div>`:this.noActivities(C)}};p1.styles=[f,Z`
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
    `],m([x({type:Boolean,reflect:!0})],p1.prototype,"narrow",2),m([x({attribute:!1})],p1.prototype,"route",2),m([h()],p1.prototype,"period",2),p1=m([O("habitus-panel")],p1)});var _0={};G5(_0,{Card:()=>$1});function j7({hours_to_show:e=1,entities:H=[]}){if(!(e>=1&&e<=I5))throw new Error(t("card.wrong_hours",{most:I5}));if(!Array.isArray(H)||H.some(C=>typeof C!="string"))throw new Error(t("card.wrong_entities"))}var I5,c2,$1,U7,N0=l(()=>{"use strict";b();D();E();L1();h5();_5();k5();T();Q2();_();k();I5=168,c2={hours_to_show:12,show_now_next:!0,show_timeline:!0,show_objects:!1};$1=class extends x1{constructor(){super(...arguments);this.config=c2;this.feed=new P(this,3e4)}static getStubConfig(){return c2}static getConfigForm(){let C=["show_now_next","show_timeline","show_objects"],V={integration:"habitus",domain:"binary_sensor",device_class:"running"};return{schema:[{name:"title",selector:{text:{}}},{name:"hours_to_show",default:c2.hours_to_show,selector:{number:{min:1,max:I5,mode:"box"}}},...C.map(L=>({name:L,default:c2[L],selector:{boolean:{}}})),{name:"entities",selector:{entity:{multiple:!0,filter:V}}}],computeLabel:({name:L})=>t(`card.option.${L}`),computeHelper:({name:L})=>L==="entities"?t("card.entities_help"):void 0}}setConfig(C){j7(C),this.config={...c2,...C}}getCardSize(){return 2*Number(this.config.show_now_next)+4*Number(this.config.show_timeline)}getGridOptions(){return{columns:12,min_columns:6}}willUpdate(){super.willUpdate();let{home:C,config:V}=this;C?.overview.status!=="ready"||!V.show_timeline||this.feed.ask(V,C,()=>{let[L,M]=[Math.round(Date.now()/1e3),V.hours_to_show*R];return C.read("timeline",{start:L-M,end:L+M/30,objects:V.show_objects})})}render(){return a`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle()??this.content(this.home)}</div>
    </ha-card>`}content(C){if(!C.overview.activities.length)return this.noActivities(C);let{show_now_next:V,show_timeline:L,entities:M=[]}=this.config,{activities:r}=C.overview,i=r.filter(({entity_id:p})=>M.includes(p)),o=M.filter(p=>!i.some(({entity_id:d})=>d===p)),A=M.length?i:r;return a`${this.progress(C)}
    ${o.map(p=>B(t("card.missing",{entity:p})))}
    ${V?a`<habitus-now-next .home=${C}></habitus-now-next>`:X1(A)}
    ${L&&A.length?this.timeline(C,A):n}`}timeline(C,V){let[{value:L,error:M},{entities:r=[]}]=[this.feed,this.config];if(!L||M)return B(M);let i=new Set(L.episodes.map(({activity:A})=>A)),o=V.filter(({id:A})=>r.length||i.has(A));return o.length?a`<habitus-lanes
      .home=${C}
      .timeline=${L}
      .activities=${o}
    ></habitus-lanes>`:a`<p class="secondary">${t("card.no_episodes")}</p>`}};$1.styles=[f,Z`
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
    `],m([h()],$1.prototype,"config",2),$1=m([O("habitus-card")],$1);U7=window;(U7.customCards??=[]).push({type:"habitus-card",name:"Habitus",get description(){return t("card.description")},preview:!0})});customElements.whenDefined("home-assistant").then(()=>Promise.all([Promise.resolve().then(()=>($0(),D0)),Promise.resolve().then(()=>(N0(),_0))]));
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
