var O3=Object.defineProperty;var M4=Object.getOwnPropertyDescriptor;var m=(e,H,C)=>()=>{if(C)throw C[0];try{return e&&(H=e(e=0)),H}catch(V){throw C=[V],V}};var b3=(e,H)=>{for(var C in H)O3(e,C,{get:H[C],enumerable:!0})};var d=(e,H,C,V)=>{for(var L=V>1?void 0:V?M4(H,C):H,r=e.length-1,M;r>=0;r--)(M=e[r])&&(L=(V?M(H,C,L):M(L))||L);return V&&L&&O3(H,C,L),L};var W2,I2,B5,y3,f2,w3,u,k3,T5,P5=m(()=>{W2=globalThis,I2=W2.ShadowRoot&&(W2.ShadyCSS===void 0||W2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,B5=Symbol(),y3=new WeakMap,f2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==B5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(I2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=y3.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&y3.set(C,H))}return H}toString(){return this.cssText}},w3=e=>new f2(typeof e=="string"?e:e+"",void 0,B5),u=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,r)=>V+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[r+1],e[0]);return new f2(C,e,B5)},k3=(e,H)=>{if(I2)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=W2.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},T5=I2?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return w3(C)})(e):e});var i4,o4,a4,n4,A4,d4,U2,B3,s4,p4,O2,b2,G2,T3,Z1,y2=m(()=>{P5();P5();({is:i4,defineProperty:o4,getOwnPropertyDescriptor:a4,getOwnPropertyNames:n4,getOwnPropertySymbols:A4,getPrototypeOf:d4}=Object),U2=globalThis,B3=U2.trustedTypes,s4=B3?B3.emptyScript:"",p4=U2.reactiveElementPolyfillSupport,O2=(e,H)=>e,b2={toAttribute(e,H){switch(H){case Boolean:e=e?s4:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},G2=(e,H)=>!i4(e,H),T3={attribute:!0,type:String,converter:b2,reflect:!1,useDefault:!1,hasChanged:G2};Symbol.metadata??=Symbol("metadata"),U2.litPropertyMetadata??=new WeakMap;Z1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=T3){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&o4(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=a4(this.prototype,H)??{get(){return this[C]},set(M){this[C]=M}};return{get:L,set(M){let i=L?.call(this);r?.call(this,M),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??T3}static _$Ei(){if(this.hasOwnProperty(O2("elementProperties")))return;let H=d4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(O2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(O2("properties"))){let C=this.properties,V=[...n4(C),...A4(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(T5(L))}else H!==void 0&&C.push(T5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return k3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:b2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:b2;this._$Em=L;let i=M.fromAttribute(C,r.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let M=this.constructor;if(L===!1&&(r=this[H]),V??=M.getPropertyOptions(H),!((V.hasChanged??G2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},M){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??C??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:M}=r,i=this[L];M!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,r,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};Z1.elementStyles=[],Z1.shadowRootOptions={mode:"open"},Z1[O2("elementProperties")]=new Map,Z1[O2("finalized")]=new Map,p4?.({ReactiveElement:Z1}),(U2.reactiveElementVersions??=[]).push("2.1.2")});function j3(e,H){if(!F5(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return $3!==void 0?$3.createHTML(H):H}function q1(e,H,C=e,V){if(H===W)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=B2(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=q1(e,L._$AS(e,H.values),L,V)),H}var R5,P3,Q2,$3,_5,h1,E5,m4,Q1,k2,B2,F5,z3,$5,w2,R3,_3,U1,E3,F3,N3,D5,o,z5,D9,W,n,D3,G1,W3,T2,q2,t2,K1,K2,J2,Y2,X2,I3,l4,C5,S1=m(()=>{R5=globalThis,P3=e=>e,Q2=R5.trustedTypes,$3=Q2?Q2.createPolicy("lit-html",{createHTML:e=>e}):void 0,_5="$lit$",h1=`lit$${Math.random().toFixed(9).slice(2)}$`,E5="?"+h1,m4=`<${E5}>`,Q1=document,k2=()=>Q1.createComment(""),B2=e=>e===null||typeof e!="object"&&typeof e!="function",F5=Array.isArray,z3=e=>F5(e)||typeof e?.[Symbol.iterator]=="function",$5=`[ 	
\f\r]`,w2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,R3=/-->/g,_3=/>/g,U1=RegExp(`>|${$5}(?:([^\\s"'>=/]+)(${$5}*=${$5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),E3=/'/g,F3=/"/g,N3=/^(?:script|style|textarea|title)$/i,D5=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),o=D5(1),z5=D5(2),D9=D5(3),W=Symbol.for("lit-noChange"),n=Symbol.for("lit-nothing"),D3=new WeakMap,G1=Q1.createTreeWalker(Q1,129);W3=(e,H)=>{let C=e.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",M=w2;for(let i=0;i<C;i++){let a=e[i],A,p,s=-1,l=0;for(;l<a.length&&(M.lastIndex=l,p=M.exec(a),p!==null);)l=M.lastIndex,M===w2?p[1]==="!--"?M=R3:p[1]!==void 0?M=_3:p[2]!==void 0?(N3.test(p[2])&&(L=RegExp("</"+p[2],"g")),M=U1):p[3]!==void 0&&(M=U1):M===U1?p[0]===">"?(M=L??w2,s=-1):p[1]===void 0?s=-2:(s=M.lastIndex-p[2].length,A=p[1],M=p[3]===void 0?U1:p[3]==='"'?F3:E3):M===F3||M===E3?M=U1:M===R3||M===_3?M=w2:(M=U1,L=void 0);let c=M===U1&&e[i+1].startsWith("/>")?" ":"";r+=M===w2?a+m4:s>=0?(V.push(A),a.slice(0,s)+_5+a.slice(s)+h1+c):a+h1+(s===-2?i:c)}return[j3(e,r+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},T2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,M=0,i=H.length-1,a=this.parts,[A,p]=W3(H,C);if(this.el=e.createElement(A,V),G1.currentNode=this.el.content,C===2||C===3){let s=this.el.content.firstChild;s.replaceWith(...s.childNodes)}for(;(L=G1.nextNode())!==null&&a.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let s of L.getAttributeNames())if(s.endsWith(_5)){let l=p[M++],c=L.getAttribute(s).split(h1),f=/([.?@])?(.*)/.exec(l);a.push({type:1,index:r,name:f[2],strings:c,ctor:f[1]==="."?K2:f[1]==="?"?J2:f[1]==="@"?Y2:K1}),L.removeAttribute(s)}else s.startsWith(h1)&&(a.push({type:6,index:r}),L.removeAttribute(s));if(N3.test(L.tagName)){let s=L.textContent.split(h1),l=s.length-1;if(l>0){L.textContent=Q2?Q2.emptyScript:"";for(let c=0;c<l;c++)L.append(s[c],k2()),G1.nextNode(),a.push({type:2,index:++r});L.append(s[l],k2())}}}else if(L.nodeType===8)if(L.data===E5)a.push({type:2,index:r});else{let s=-1;for(;(s=L.data.indexOf(h1,s+1))!==-1;)a.push({type:7,index:r}),s+=h1.length-1}r++}}static createElement(H,C){let V=Q1.createElement("template");return V.innerHTML=H,V}};q2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??Q1).importNode(C,!0);G1.currentNode=L;let r=G1.nextNode(),M=0,i=0,a=V[0];for(;a!==void 0;){if(M===a.index){let A;a.type===2?A=new t2(r,r.nextSibling,this,H):a.type===1?A=new a.ctor(r,a.name,a.strings,this,H):a.type===6&&(A=new X2(r,this,H)),this._$AV.push(A),a=V[++i]}M!==a?.index&&(r=G1.nextNode(),M++)}return G1.currentNode=Q1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},t2=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=n,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=q1(this,H,C),B2(H)?H===n||H==null||H===""?(this._$AH!==n&&this._$AR(),this._$AH=n):H!==this._$AH&&H!==W&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):z3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==n&&B2(this._$AH)?this._$AA.nextSibling.data=H:this.T(Q1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=T2.createElement(j3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new q2(L,this),M=r.u(this.options);r.p(C),this.T(M),this._$AH=r}}_$AC(H){let C=D3.get(H.strings);return C===void 0&&D3.set(H.strings,C=new T2(H)),C}k(H){F5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new e(this.O(k2()),this.O(k2()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=P3(H).nextSibling;P3(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},K1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=n,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=n}_$AI(H,C=this,V,L){let r=this.strings,M=!1;if(r===void 0)H=q1(this,H,C,0),M=!B2(H)||H!==this._$AH&&H!==W,M&&(this._$AH=H);else{let i=H,a,A;for(H=r[0],a=0;a<r.length-1;a++)A=q1(this,i[V+a],C,a),A===W&&(A=this._$AH[a]),M||=!B2(A)||A!==this._$AH[a],A===n?H=n:H!==n&&(H+=(A??"")+r[a+1]),this._$AH[a]=A}M&&!L&&this.j(H)}j(H){H===n?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},K2=class extends K1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===n?void 0:H}},J2=class extends K1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==n)}},Y2=class extends K1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=q1(this,H,C,0)??n)===W)return;let V=this._$AH,L=H===n&&V!==n||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==n&&(V===n||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},X2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){q1(this,H)}},I3={M:_5,P:h1,A:E5,C:1,L:W3,R:q2,D:z3,V:q1,I:t2,H:K1,N:J2,U:Y2,B:K2,F:X2},l4=R5.litHtmlPolyfillSupport;l4?.(T2,t2),(R5.litHtmlVersions??=[]).push("3.3.3");C5=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new t2(H.insertBefore(k2(),r),r,void 0,C??{})}return L._$AI(e),L}});var N5,h,v4,U3=m(()=>{y2();y2();S1();S1();N5=globalThis,h=class extends Z1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=C5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return W}};h._$litElement$=!0,h.finalized=!0,N5.litElementHydrateSupport?.({LitElement:h});v4=N5.litElementPolyfillSupport;v4?.({LitElement:h});(N5.litElementVersions??=[]).push("4.2.2")});var G3=m(()=>{});var b=m(()=>{y2();S1();U3();G3()});var g,Q3=m(()=>{g=e=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(e,H)}):customElements.define(e,H)}});function x(e){return(H,C)=>typeof C=="object"?x4(e,H,C):((V,L,r)=>{let M=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),M?Object.getOwnPropertyDescriptor(L,r):void 0})(e,H,C)}var u4,x4,j5=m(()=>{y2();u4={attribute:!0,type:String,converter:b2,reflect:!1,hasChanged:G2},x4=(e=u4,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),r.set(C.name,e),V==="accessor"){let{name:M}=C;return{set(i){let a=H.get.call(this);H.set.call(this,i),this.requestUpdate(M,a,e,!0,i)},init(i){return i!==void 0&&this.C(M,void 0,e,i),i}}}if(V==="setter"){let{name:M}=C;return function(i){let a=this[M];H.call(this,i),this.requestUpdate(M,a,e,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function v(e){return x({...e,state:!0,attribute:!1})}var q3=m(()=>{j5();});var K3=m(()=>{});var J1,M2=m(()=>{J1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C)});function N(e,H){return(C,V,L)=>{let r=M=>M.renderRoot?.querySelector(e)??null;if(H){let{get:M,set:i}=typeof V=="object"?C:L??(()=>{let a=Symbol();return{get(){return this[a]},set(A){this[a]=A}}})();return J1(C,V,{get(){let a=M.call(this);return a===void 0&&(a=r(this),(a!==null||this.hasUpdated)&&i.call(this,a)),a}})}return J1(C,V,{get(){return r(this)}})}}var J3=m(()=>{M2();});var Y3=m(()=>{M2();});var X3=m(()=>{M2();});var C0=m(()=>{M2();});var H0=m(()=>{M2();});var E=m(()=>{Q3();j5();q3();K3();J3();Y3();X3();C0();H0()});var g1,$1,m1,P2=m(()=>{g1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},$1=e=>(...H)=>({_$litDirective$:e,values:H}),m1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var c4,V0,e0,L0,i2,R1,Z4,o2,r0,H5,V5=m(()=>{S1();({I:c4}=I3),V0=e=>e,e0=e=>e.strings===void 0,L0=()=>document.createComment(""),i2=(e,H,C)=>{let V=e._$AA.parentNode,L=H===void 0?e._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(L0(),L),M=V.insertBefore(L0(),L);C=new c4(r,M,e,e.options)}else{let r=C._$AB.nextSibling,M=C._$AM,i=M!==e;if(i){let a;C._$AQ?.(e),C._$AM=e,C._$AP!==void 0&&(a=e._$AU)!==M._$AU&&C._$AP(a)}if(r!==L||i){let a=C._$AA;for(;a!==r;){let A=V0(a).nextSibling;V0(V).insertBefore(a,L),a=A}}}return C},R1=(e,H,C=e)=>(e._$AI(H,C),e),Z4={},o2=(e,H=Z4)=>e._$AH=H,r0=e=>e._$AH,H5=e=>{e._$AR(),e._$AA.remove()}});var t0,M0=m(()=>{S1();P2();V5();t0=$1(class extends m1{constructor(){super(...arguments),this.key=n}render(e,H){return this.key=e,H}update(e,[H,C]){return H!==this.key&&(o2(e),this.key=H),C}})});var i0=m(()=>{M0()});var L5,o0,a0,n0,W5,A0,e5,d0,s0,p0,m0,_1,E1,l0,r5,v0,u0,x0,c0,Z0,h0,I5,S0,g0,f0,O0,b0,y0,w0,F1,k0,B0,Y1,T0,U5,P0,$0,q=m(()=>{L5="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",o0="M13 14H11V9H13M13 18H11V16H13M1 21H23L12 2L1 21Z",a0="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",n0="M7 14C8.66 14 10 12.66 10 11C10 9.34 8.66 8 7 8C5.34 8 4 9.34 4 11C4 12.66 5.34 14 7 14M7 10C7.55 10 8 10.45 8 11C8 11.55 7.55 12 7 12C6.45 12 6 11.55 6 11C6 10.45 6.45 10 7 10M19 7H11V15H3V5H1V20H3V17H21V20H23V11C23 8.79 21.21 7 19 7M21 15H13V9H19C20.1 9 21 9.9 21 11Z",W5="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",A0="M21.7 13.35L20.7 14.35L18.65 12.35L19.65 11.35C19.85 11.14 20.19 11.13 20.42 11.35L21.7 12.63C21.89 12.83 21.89 13.15 21.7 13.35M12 18.94V21H14.06L20.12 14.88L18.07 12.88L12 18.94M5 19H10V21H5C3.9 21 3 20.11 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5V9H5V19M5 5V7H19V5H5Z",e5="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",d0="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",s0="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",p0="M9,20.42L2.79,14.21L5.62,11.38L9,14.77L18.88,4.88L21.71,7.71L9,20.42Z",m0="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",_1="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",E1="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",l0="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",r5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",v0="M19.8 22.6L17.15 20H6.5Q4.2 20 2.6 18.4T1 14.5Q1 12.58 2.19 11.08 3.38 9.57 5.25 9.15 5.33 8.95 5.4 8.76 5.5 8.57 5.55 8.35L1.4 4.2L2.8 2.8L21.2 21.2M6.5 18H15.15L7.1 9.95Q7.05 10.23 7.03 10.5 7 10.73 7 11H6.5Q5.05 11 4.03 12.03 3 13.05 3 14.5 3 15.95 4.03 17 5.05 18 6.5 18M11.13 14M21.6 18.75L20.15 17.35Q20.58 17 20.79 16.54 21 16.08 21 15.5 21 14.45 20.27 13.73 19.55 13 18.5 13H17V11Q17 8.93 15.54 7.46 14.08 6 12 6 11.33 6 10.7 6.16 10.07 6.33 9.5 6.68L8.05 5.23Q8.93 4.63 9.91 4.31 10.9 4 12 4 14.93 4 16.96 6.04 19 8.07 19 11 20.73 11.2 21.86 12.5 23 13.78 23 15.5 23 16.5 22.63 17.31 22.25 18.15 21.6 18.75M14.83 12.03Z",u0="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",x0="M19,20H5V4H7V7H17V4H19M12,2A1,1 0 0,1 13,3A1,1 0 0,1 12,4A1,1 0 0,1 11,3A1,1 0 0,1 12,2M19,2H14.82C14.4,0.84 13.3,0 12,0C10.7,0 9.6,0.84 9.18,2H5A2,2 0 0,0 3,4V20A2,2 0 0,0 5,22H19A2,2 0 0,0 21,20V4A2,2 0 0,0 19,2Z",c0="M2,5.27L3.28,4L20,20.72L18.73,22L15.65,18.92C14.5,19.3 13.28,19.5 12,19.5C7,19.5 2.73,16.39 1,12C1.69,10.24 2.79,8.69 4.19,7.46L2,5.27M12,9A3,3 0 0,1 15,12C15,12.35 14.94,12.69 14.83,13L11,9.17C11.31,9.06 11.65,9 12,9M12,4.5C17,4.5 21.27,7.61 23,12C22.18,14.08 20.79,15.88 19,17.19L17.58,15.76C18.94,14.82 20.06,13.54 20.82,12C19.17,8.64 15.76,6.5 12,6.5C10.91,6.5 9.84,6.68 8.84,7L7.3,5.47C8.74,4.85 10.33,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C12.69,17.5 13.37,17.43 14,17.29L11.72,15C10.29,14.85 9.15,13.71 9,12.28L5.6,8.87C4.61,9.72 3.78,10.78 3.18,12Z",Z0="M10,5V10H9V5H5V13H9V12H10V17H9V14H5V19H12V17H13V19H19V17H21V21H3V3H21V15H19V10H13V15H12V9H19V5H10Z",h0="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",I5="M12 5.69L17 10.19V18H15V12H9V18H7V10.19L12 5.69M12 3L2 12H5V20H11V14H13V20H19V12H22",S0="M20,11H23V13H20V11M1,11H4V13H1V11M13,1V4H11V1H13M4.92,3.5L7.05,5.64L5.63,7.05L3.5,4.93L4.92,3.5M16.95,5.63L19.07,3.5L20.5,4.93L18.37,7.05L16.95,5.63M12,6A6,6 0 0,1 18,12C18,14.22 16.79,16.16 15,17.2V19A1,1 0 0,1 14,20H10A1,1 0 0,1 9,19V17.2C7.21,16.16 6,14.22 6,12A6,6 0 0,1 12,6M14,21V22A1,1 0 0,1 13,23H11A1,1 0 0,1 10,22V21H14M11,18H13V15.87C14.73,15.43 16,13.86 16,12A4,4 0 0,0 12,8A4,4 0 0,0 8,12C8,13.86 9.27,15.43 11,15.87V18Z",g0="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",f0="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",O0="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",b0="M12,6.5A2.5,2.5 0 0,1 14.5,9A2.5,2.5 0 0,1 12,11.5A2.5,2.5 0 0,1 9.5,9A2.5,2.5 0 0,1 12,6.5M12,2A7,7 0 0,1 19,9C19,14.25 12,22 12,22C12,22 5,14.25 5,9A7,7 0 0,1 12,2M12,4A5,5 0 0,0 7,9C7,10 7,12 12,18.71C17,12 17,10 17,9A5,5 0 0,0 12,4Z",y0="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",w0="M19,13H5V11H19V13Z",F1="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",k0="M19 8C20.66 8 22 9.34 22 11V17H18V21H6V17H2V11C2 9.34 3.34 8 5 8H6V3H18V8H19M8 5V8H16V5H8M16 19V15H8V19H16M18 15H20V11C20 10.45 19.55 10 19 10H5C4.45 10 4 10.45 4 11V15H6V13H18V15M19 11.5C19 12.05 18.55 12.5 18 12.5C17.45 12.5 17 12.05 17 11.5C17 10.95 17.45 10.5 18 10.5C18.55 10.5 19 10.95 19 11.5Z",B0="M19 9V7C19 5.35 17.65 4 16 4H8C6.35 4 5 5.35 5 7V9C3.35 9 2 10.35 2 12V17C2 18.65 3.35 20 5 20V22H7V20H17V22H19V20C20.65 20 22 18.65 22 17V12C22 10.35 20.65 9 19 9M7 7C7 6.45 7.45 6 8 6H16C16.55 6 17 6.45 17 7V9.78C16.39 10.33 16 11.12 16 12V14H8V12C8 11.12 7.61 10.33 7 9.78V7M20 17C20 17.55 19.55 18 19 18H5C4.45 18 4 17.55 4 17V12C4 11.45 4.45 11 5 11S6 11.45 6 12V16H18V12C18 11.45 18.45 11 19 11S20 11.45 20 12V17Z",Y1="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",T0="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",U5="M14.12,10H19V8.2H15.38L13.38,4.87C13.08,4.37 12.54,4.03 11.92,4.03C11.74,4.03 11.58,4.06 11.42,4.11L6,5.8V11H7.8V7.33L9.91,6.67L6,22H7.8L10.67,13.89L13,17V22H14.8V15.59L12.31,11.05L13.04,8.18M14,3.8C15,3.8 15.8,3 15.8,2C15.8,1 15,0.2 14,0.2C13,0.2 12.2,1 12.2,2C12.2,3 13,3.8 14,3.8Z",P0="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",$0="M3.55 19.09L4.96 20.5L6.76 18.71L5.34 17.29M12 6C8.69 6 6 8.69 6 12S8.69 18 12 18 18 15.31 18 12C18 8.68 15.31 6 12 6M20 13H23V11H20M17.24 18.71L19.04 20.5L20.45 19.09L18.66 17.29M20.45 5L19.04 3.6L17.24 5.39L18.66 6.81M13 1H11V4H13M6.76 5.39L4.96 3.6L3.55 5L5.34 6.81L6.76 5.39M1 13H4V11H1M13 20H11V23H13"});var M5,t5,i5=m(()=>{"use strict";M5="/config/integrations/integration/habitus",t5=class{constructor(H,C,V,L){this.connection=H;this.clock=C;this.admin=V;this.overview=L;this.positions=new Map(L.activities.map(({id:r},M)=>[r,M]))}activity(H){return this.overview.activities[this.positions.get(H)??-1]}tint(H){let C=(this.positions.get(H)??0)%54+1;return`--colour: var(--graph-color-${C}, var(--color-${C}, var(--primary-color)));`}read(H,C={}){return this.connection.sendMessagePromise({type:`habitus/${H}`,...C})}}});function X1(e,H,C){return e.has(H)||e.set(H,C()),e.get(H)}var G5=m(()=>{"use strict"});function e1(e){return new Date(e*Z*1e3).toISOString().slice(0,10)}function f1(e){if(!/^\d{4}-\d\d-\d\d$/.test(e)||e<$2)return;let H=Date.parse(e)/1e3/Z;return Number.isInteger(H)&&e1(H)===e?H:void 0}function h4({language:e,time_format:H}){if(H==="12"||H==="24")return H==="12";let C=H==="system"?void 0:e;return!!new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12}var O,B,Z,a2,$2,R0,o5,F=m(()=>{"use strict";G5();O=60,B=3600,Z=86400,a2=15*O,$2="2000-01-01";R0={day:"numeric",month:"short",year:"numeric"};o5=class{constructor(H,C){this.locale=H;this.zone=C;this.formats=new Map;this.offsets=new Map;this.times=new Map;this.dates=new Map;let V=h4(H);this.timeOptions={hour:"numeric",minute:"2-digit",hourCycle:V?"h12":"h23"},this.hourOptions=V?{hour:"numeric",hourCycle:"h12"}:this.timeOptions}wall(H){let C=Math.floor(H/a2)*a2;return H+X1(this.offsets,C,()=>this.readWall(C)-C)}readWall(H){let C={dateStyle:"short",timeStyle:"medium"},V=this.format(H,C,this.zone,"sv");return Date.parse(`${V.replace(" ","T")}Z`)/1e3}dayOf(H){return Math.floor(this.wall(H)/Z)}today(){return this.dayOf(Date.now()/1e3)}fieldText(H){return new Date(Math.floor(this.wall(H))*1e3).toISOString().slice(0,16)}momentsOf(H){if(f1(H.split("T")[0])===void 0)return;let C=Date.parse(`${H}Z`)/1e3;return[...new Set([C-Z,C+Z].map(L=>this.wall(L)-L))].map(L=>C-L).filter(L=>this.wall(L)===C)}startOf(H){let[C,V]=[(H-1)*Z/a2,(H+1)*Z/a2];for(;V-C>1;){let L=Math.floor((C+V)/2);this.dayOf(L*a2)<H?C=L:V=L}return V*a2}days(H,C){return{start:this.startOf(H),end:this.startOf(C+1)}}time(H){return this.timeOfDay(this.wall(H)%Z)}recent(H){let[C,V]=[this.dayOf(H),this.time(H)],L=Math.abs(C-this.today());return L?L<7?`${this.dateAs(C,{weekday:"short"})} ${V}`:this.dated(H):V}dated(H){return`${this.date(this.dayOf(H))}, ${this.time(H)}`}timeOfDay(H){let C=Math.floor(H/O)*O;return X1(this.times,C,()=>this.format(C,this.timeOptions,"UTC"))}tick(H){return this.format(H,H%B?this.timeOptions:this.hourOptions,"UTC")}date(H){return X1(this.dates,H,()=>this.dateAs(H,{weekday:"short",...R0}))}dateRange(H,C){return this.formatter(R0,"UTC").formatRange(H*Z*1e3,C*Z*1e3)}dateAs(H,C){return this.format(H*Z,C,"UTC")}range({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}datedRange({start:H,end:C}){let V=this.dayOf(H)===this.dayOf(C);return`${this.dated(H)} \u2013 ${V?this.time(C):this.dated(C)}`}format(H,C,V,L){return this.formatter(C,V,L).format(H*1e3)}formatter(H,C,V=this.locale.language){let L=JSON.stringify([H,C,V]),r=()=>new Intl.DateTimeFormat(V,{...H,timeZone:C});return X1(this.formats,L,r)}}});function n2(){return S4??=document.querySelector("home-assistant")}var S4,Q5=m(()=>{"use strict"});var E0,_0=m(()=>{E0={"card.description":"Wie es heute zu Hause steht. Auf Wunsch auch, was als N\xE4chstes kommt, und eine Zeitleiste.","card.entities_help":"Ohne Auswahl erscheinen die Aktivit\xE4ten, die im Zeitraum stattfanden.","card.missing":"{entity} ist kein Sensor einer Habitus-Aktivit\xE4t. Er wurde vielleicht umbenannt oder gel\xF6scht.","card.no_episodes":"Keine Episoden in diesem Zeitraum.","card.option.entities":"Aktivit\xE4ten auf der Zeitleiste","card.option.hours_to_show":"Anzuzeigende Stunden","card.option.show_now_next":"\u201EJetzt\u201C und \u201EAls N\xE4chstes\u201C anzeigen","card.option.show_objects":"Benutzung der Objekte anzeigen","card.option.show_timeline":"Zeitleiste anzeigen","card.option.show_today":"\u201EHeute\u201C anzeigen","card.option.title":"Titel","card.wrong_entities":"entities muss eine Liste von Aktivit\xE4tssensoren sein.","card.wrong_hours":"hours_to_show muss eine Zahl von 1 bis {most} sein.","common.close":"Schlie\xDFen","common.more":"{count} weitere","common.objects":"Objekte","common.undo":"R\xFCckg\xE4ngig","common.unreachable":"Home Assistant ist nicht erreichbar.","common.visitor":"Besuch","done.added":"Episode hinzugef\xFCgt","done.adopted":"{object} h\xE4lt {activity} jetzt aufrecht, startet die Aktivit\xE4t aber nie","done.answer.added":"Episode hinzugef\xFCgt","done.answer.already_answered":"Das war schon beantwortet, daher wurde nichts ge\xE4ndert","done.answer.confirmed":"Episode best\xE4tigt","done.answer.deleted":"Episode gel\xF6scht","done.answer.gone":"Die Frage ist nicht mehr offen, daher wurde nichts ge\xE4ndert","done.answer.relabelled":"Episode ge\xE4ndert","done.answer.skipped":"Frage \xFCbersprungen","done.answer.trimmed":"Episode ge\xE4ndert","done.answered":"Antwort gespeichert","done.changed":"Episode ge\xE4ndert","done.confirmed":"Episode best\xE4tigt","done.day_confirmed":"Tag best\xE4tigt","done.day_confirmed_so_far":"Tag bis jetzt best\xE4tigt","done.deleted":"Episode gel\xF6scht","done.ended":"{activity} ist beendet","done.joined":"Zu einer Episode zusammengef\xFChrt: {times}","done.marked.away":"{date} ist als abwesend markiert","done.marked.unusual":"{date} ist als ungew\xF6hnlich markiert","done.marked.usual":"{date} ist als gew\xF6hnlich markiert","done.undone":"R\xFCckg\xE4ngig gemacht","episode.activity":"Aktivit\xE4t","episode.add":"Hinzuf\xFCgen","episode.add_title":"Episode hinzuf\xFCgen","episode.by_hand":"Dies wurde best\xE4tigt oder von Hand eingetragen, und Habitus lernt daraus.","episode.confirm":"Best\xE4tigen","episode.delete":"L\xF6schen","episode.end":"Ende","episode.end_now":"Jetzt beenden","episode.joined":"Sie wird mit dem zusammengef\xFChrt, was f\xFCr {times} eingetragen ist, und als {whole} gespeichert.","episode.save":"Speichern","episode.start":"Beginn","episode.who":"Wer: {person}","episode.will_learn":"Habitus lernt aus den Objekten, die in Benutzung waren.","hold.at_least":"Es muss mindestens {duration} dauern.","hold.automated":"Eine Automation oder ein Roboter hat es ausgel\xF6st, kein Mensch.","hold.came_back":"Diese Benutzung beendete die Aktivit\xE4t: Jemand kam zur\xFCck.","hold.condition":"Es ist eine Bedingung f\xFCr {activity} und startet sie nie.","hold.corrected":"Laut einer Korrektur fand es damals nicht statt.","hold.days":"Es war keiner der Wochentage der Aktivit\xE4t.","hold.doubted":"Aus Antworten und Korrekturen hat Habitus gelernt, dass eine solche Benutzung nicht die Aktivit\xE4t ist.","hold.hours":"Es lag au\xDFerhalb der Uhrzeiten der Aktivit\xE4t.","hold.left_on":"Nach {duration} gilt das Objekt als angelassen.","hold.minor":"Eine gr\xF6\xDFere Benutzung in denselben Stunden wurde als die Aktivit\xE4t gewertet.","hold.not_while":"Die Bedingung \u201ENicht w\xE4hrend\u201C schloss es aus: {causes}.","hold.only_while":"Die Bedingung \u201ENur w\xE4hrend\u201C war nicht erf\xFCllt: {causes}.","hold.other":"Es wurde nicht erkannt.","hold.person":"{causes} war nicht zu Hause.","hold.rival":"Etwas anderes erkl\xE4rte es besser: {causes}.","hold.settled":"Heute w\xFCrde Habitus es erkennen, aber das Protokoll dieser Zeit entstand fr\xFCher.","hold.someone_home":"Jemand war noch in einem Bett oder Sessel.","hold.sustaining":"Dieses Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","hold.too_brief":"Mit {duration} war es f\xFCr diese Aktivit\xE4t zu kurz.","hold.undecided":"Es ist noch zu fr\xFCh, um das zu sagen.","home.absent":"Habitus l\xE4uft nicht","home.absent_text":"Die Integration wurde nicht hinzugef\xFCgt, ist deaktiviert oder wird neu geladen.","home.add_activities":"Aktivit\xE4ten hinzuf\xFCgen","home.forbidden":"Dieser Verlauf ist privat","home.forbidden_text":"Dein Konto darf nicht alle Entit\xE4ten lesen, aus denen er besteht.","home.no_activities":"Noch keine Aktivit\xE4ten","home.no_activities_text":"Eine Aktivit\xE4t ist ein Name und die Dinge, die dazugeh\xF6ren, etwa Wasserkocher und Tasse. Habitus erg\xE4nzt ihre Vergangenheit aus dem Verlauf, den Home Assistant gespeichert hat.","home.open_settings":"Einstellungen \xF6ffnen","home.progress":"Fr\xFChere Benutzung wird aus dem Verlauf gelesen\u2026 {share}","home.starting":"Habitus startet","home.starting_text":"Es holt nach, was im Haus geschehen ist.","home.unknown":"Habitus kann nicht angezeigt werden","home.unknown_text":"Lade die Seite neu.","lanes.at_home":"{person} zu Hause","lanes.automated":"Von einer Automation oder einem Roboter ausgel\xF6st","lanes.conditions":"Bedingungen","lanes.confirmed":"best\xE4tigt","lanes.held":"Zeiten von: {condition}","lanes.in_progress":"l\xE4uft","lanes.not_counted":"Nicht gez\xE4hlt","lanes.unavailable":"Nicht verf\xFCgbar","lanes.use_of":"Benutzung von {object}","mark.as.away":"Abwesend","mark.as.unusual":"Ungew\xF6hnlich","mark.as.usual":"Gew\xF6hnlich","mark.means.away":"Niemand war zu Hause.","mark.means.unusual":"Zum Beispiel Krankheit oder G\xE4ste.","mark.means.usual":"Markierungen des Tages entfernen.","mark.open":"Tag markieren","mark.text":"Aus abwesenden oder ungew\xF6hnlichen Tagen lernt Habitus nichts \xFCber die Routine.","mark.title":"{date} markieren","mode.away":"Alle waren abwesend","mode.blind":"Habitus lief nicht","mode.forgotten":"Vergessen","mode.incident":"Kein Lebenszeichen","mode.paused":"Lernen war pausiert","mode.unusual":"Als ungew\xF6hnlich markiert","next.expected":"Gegen {time} d\xFCrfte etwas beginnen","next.likely":"Zu {chance} wahrscheinlich","next.title":"Als N\xE4chstes","next.unknown":"Noch nicht bekannt","next.unknown_text":"Zum Lernen braucht es ein paar Episoden.","now.end":"Beenden","now.end_activity":"{activity} beenden","now.nothing":"Gerade l\xE4uft nichts","now.nothing_seen":"Nichts gesehen","now.paused":"Das Lernen ist pausiert.","now.since":"Seit {time}","now.title":"Jetzt","page.review":"Fragen","page.routines":"Routinen","page.suggestions":"Vorschl\xE4ge","page.tags":"Tags","page.timeline":"Zeitleiste","page.today":"Heute","page.trends":"Trends","panel.settings":"Habitus-Einstellungen","panel.sidebar":"Seitenleiste","reading.above":"in Benutzung \xFCber {above}","reading.below":"in Benutzung unter {below}","reading.between":"in Benutzung von {above} bis {below}","reading.chart":"Messwert, von {lowest} bis {highest}","reading.days":{one:"{count} Tag",other:"{count} Tagen"},"reading.found":"Ermittelt: {facts}.","reading.none":"Der Verlauf hat f\xFCr diese Zeit keinen Messwert.","reading.not_found":"Noch wurde kein Grenzwert ermittelt. Daf\xFCr braucht es ein, zwei Benutzungen.","reading.rise":"in Benutzung bei einem schnellen Anstieg um {value}","reading.standby":"Standby {value}","reading.typed":"Dein Grenzwert: {facts}.","reading.uses":{one:"{count} Benutzung in {days}",other:"{count} Benutzungen in {days}"},"reason.against.amid":"Es lag innerhalb von {object}, das ein Objekt mit ihr teilt","reason.against.odd_time":"Keine andere Episode begann zuletzt um diese Tageszeit","reason.against.short":"Es dauerte weniger als halb so lange wie sonst","reason.for.by_hand":"Sie wurde von Hand gestartet","reason.for.long":"Es dauerte l\xE4nger als sonst","reason.for.silence":"Danach wurde es ruhig","reason.for.used":"{object} wurde benutzt","reason.for.usual_time":"Es beginnt oft um diese Tageszeit","review.adjust":"Anpassen","review.adjust_text":"W\xE4hle, was es war und wann.","review.count":{one:"{count} Frage",other:"{count} Fragen"},"review.instead":"Nein, es war:","review.legend":"Habitus stellt h\xF6chstens drei Fragen am Tag, zu dem, was am unsichersten ist. Du musst sie nicht beantworten.","review.logged_as":"Diese Zeit steht als {activities} im Protokoll.","review.no":"Nein","review.none":"Keine Fragen","review.question":"War das \u201E{activity}\u201C?","review.skip":"\xDCberspringen","review.times":"Ja, aber um:","review.unlogged":"Es steht nicht im Protokoll.","review.yes":"Ja","routine.adopt":"Hinzuf\xFCgen","routine.adopt_object":"{object} zu {activity} hinzuf\xFCgen","routine.any_time":"zu keiner \xFCblichen Zeit, f\xFCr {duration}","routine.learned":"Dabei auch benutzt","routine.learned_text":"Ein hinzugef\xFCgtes Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","routine.legend":"Jeder Punkt ist ein Beginn in den letzten vier Wochen, jedes Band eine \xFCbliche Zeit. Eine Nacht z\xE4hlt zu dem Tag, an dem sie beginnt.","routine.not_seen":"nicht gesehen","routine.not_while":"nicht w\xE4hrend {name}","routine.only_while":"nur w\xE4hrend {name}","routine.seen_once":"einmal gesehen, f\xFCr {duration}","routine.seen_twice":"zweimal gesehen, f\xFCr {duration}","routine.sustains":"h\xE4lt sie aufrecht","routine.usual":"gegen {time}, f\xFCr {duration}","routine.usual_on":"gegen {time}, f\xFCr {duration}, an {kept} von {days} Tagen","routine.weekdays":"Werktage","routine.weekend":"Wochenende","status.learning":"Lernt noch","status.overdue":"\xDCberf\xE4llig","status.running_long":"Dauert l\xE4nger","status.unknown":"Status unbekannt","status.unmonitored":"Nicht \xFCberwacht","suggestions.a_day":"{count}-mal am Tag","suggestions.a_week":"{count}-mal pro Woche","suggestions.add":"Hinzuf\xFCgen","suggestions.added":"{name} hinzugef\xFCgt","suggestions.afresh":"Erneut suchen","suggestions.change":"Zeiten \xE4ndern","suggestions.changed":"{name} hat die neuen Zeiten","suggestions.count":{one:"{count} Vorschlag",other:"{count} Vorschl\xE4ge"},"suggestions.decline":"Nein danke","suggestions.declined":"{name} wird nicht mehr vorgeschlagen","suggestions.drawing":"Die letzten zehn Tage werden gelesen\u2026","suggestions.found":"{count}-mal in den letzten zehn Tagen gefunden","suggestions.hours":"Beginnt zwischen {from} und {to}","suggestions.looking":"Dein Zuhause wird durchsucht\u2026","suggestions.looking_text":"Habitus liest die letzten zehn Tage. In einem gro\xDFen Zuhause dauert das einige Minuten.","suggestions.missing":"Was ein weiterer Sensor bringen w\xFCrde","suggestions.name":"Name der Aktivit\xE4t","suggestions.none":"Keine weiteren Vorschl\xE4ge","suggestions.none_text":"Habitus sucht jede Woche erneut.","suggestions.not_while":"Nicht, solange zu Hause: {names}","suggestions.only_while":"Nur, solange in Benutzung: {names}","suggestions.reason.hours":"Diese Zeiten passen besser zu deinem Zuhause als die bisherigen.","suggestions.reason.name":"Vorgeschlagen wegen der Art dieser Objekte.","suggestions.reason.plug":"Diese Steckdose zieht {power} f\xFCr {length}, {often}. Wird sie daf\xFCr benutzt?","suggestions.reason.room":"Vorgeschlagen wegen des Raums und der Nutzung dieser Objekte.","suggestions.reason.silence":"Das sieht nach dem Ausgang deines Zuhauses aus.","suggestions.reason.together":"Diese Dinge werden an den meisten Tagen zusammen benutzt, und keine Aktivit\xE4t erkl\xE4rt das. Wie nennst du es?","suggestions.reason.use":"Diese Steckdose ist f\xFCr {length} in Benutzung, {often}. Wof\xFCr?","suggestions.reason.zone":"In {share} der Zeit, in der diese Zone belegt ist, l\xE4uft der Fernseher. Ist das ein Sitzplatz?","suggestions.restore":"Abgelehnte erneut vorschlagen","suggestions.sensor.bathroom":"Ein Bewegungsmelder im Bad","suggestions.sensor.bedroom":"Eine Bettmatte oder ein Bewegungsmelder im Schlafzimmer","suggestions.sensor.front_door":"Ein Kontakt an der Haust\xFCr","suggestions.sensor.humidity":"Ein Feuchtigkeitssensor im Bad","suggestions.sensor.kitchen":"Ein Bewegungsmelder in der K\xFCche oder ein Kontakt am K\xFChlschrank","suggestions.sensor.living_room":"Ein Pr\xE4senzmelder im Wohnzimmer","suggestions.sensor.medicine":"Ein Kontakt an der Medikamentenbox","tag.covered":"Verdeckt","tag.interfered":"Bewegung in der N\xE4he","tag.picked_up":"Aufgenommen","tag.still":"In Ruhe","tag.unheard":"Nicht empfangen","tags.add":"Hinzuf\xFCgen","tags.add_reader":"Leseger\xE4t hinzuf\xFCgen","tags.antenna":"Antenne {antenna}","tags.check":"Pr\xFCfen","tags.check.again":"Erneut pr\xFCfen","tags.check.changed":"Die Empfindlichkeit wurde auf \u201E{level}\u201C ge\xE4ndert.","tags.check.false":"Fehlausl\xF6sungen","tags.check.found":"Erkannt","tags.check.intro":"Das dauert keine drei Minuten. Du sollst das Objekt in Ruhe lassen, es f\xFCnfmal benutzen und daran vorbeigehen. Danach bewertet Habitus die Platzierung und stellt die Empfindlichkeit ein. Diese Benutzungen z\xE4hlen wie alle anderen, Automationen k\xF6nnen also ausl\xF6sen.","tags.check.kept":"Die Empfindlichkeit bleibt auf \u201E{level}\u201C, da keine andere besser war.","tags.check.leave":"Lass es in Ruhe und halte ein paar Schritte Abstand.","tags.check.rest.covered":"Steh auf und tritt zur Seite.","tags.check.rest.handheld":"Stell es ab und lass es los.","tags.check.rest.switch":"Nimm die Hand weg.","tags.check.save":"Aufzeichnung speichern","tags.check.saved":"Im Konfigurationsordner unter habitus_exports gespeichert. Diese Links gelten zehn Minuten.","tags.check.score":"{score} von 100","tags.check.start":"Starten","tags.check.stay":"Lass diese Seite auf dem Bildschirm.","tags.check.title":"{name} pr\xFCfen","tags.check.use.covered":"Setz oder leg dich darauf.","tags.check.use.handheld":"Nimm es in die Hand, als wolltest du es benutzen.","tags.check.use.switch":"Decke den Tag mit der Hand ab.","tags.check.use_of":"Benutzung {use} von {uses}","tags.check.walk_past":"Geh ein paarmal daran vorbei, ohne es zu ber\xFChren.","tags.check.weakest":"Schw\xE4chster Tag, {epc}:","tags.connected":"Verbunden","tags.crowded":"Es sind zu viele neue Tags in Reichweite, um alle aufzulisten. Bring \xFCbrige Tags weg.","tags.disconnected":"Nicht verbunden","tags.failure.edited":"Das Objekt wurde w\xE4hrend der Pr\xFCfung ge\xE4ndert oder gel\xF6scht, daher gibt es kein Ergebnis.","tags.failure.hidden":"Die Pr\xFCfung wurde beendet, weil diese Seite nicht mehr zu sehen war.","tags.failure.reader_lost":"Die Pr\xFCfung wurde beendet, weil ein Leseger\xE4t ausgefallen ist.","tags.failure.stopped":"Die Pr\xFCfung wurde unterbrochen.","tags.find":"Name oder EPC suchen","tags.how":"Nimm etwas in die Hand oder setz dich darauf, und seine Zeile r\xFCckt nach oben. Gib den Namen ein und dr\xFCcke die Eingabetaste.","tags.join":"Als weiteren Tag hinzuf\xFCgen","tags.kind":"Wie es benutzt wird","tags.kind.covered":"Sitz, Bett","tags.kind.handheld":"In der Hand","tags.kind.switch":"Schalter","tags.legend":"Ein ruhender Tag zeichnet eine flache Linie, ein bewegter streut. Wird ein Tag schwach gelesen, drehe ihn oder r\xFCcke eine Antenne n\xE4her.","tags.name":"Name","tags.name_of":"Name f\xFCr Tag {epc}","tags.namesake":"Der Name \u201E{name}\u201C wird schon verwendet. Klebt dieser Tag am selben Objekt?","tags.new":"Neuer Tag {epc}","tags.next":"N\xE4chste Seite","tags.no_phase":"Meldet keine Phase","tags.no_reader":"Kein RFID-Leseger\xE4t","tags.no_reader_text":"Habitus funktioniert auch ohne. Mit einem UHF-Leseger\xE4t verr\xE4t ein Aufkleber auf einer Tasse oder einem Buch, wann sie in die Hand genommen werden.","tags.none":"Keine Tags in Reichweite","tags.none_text":"Klebe einen Tag auf etwas, auf das eine Antenne zeigt, und er erscheint hier.","tags.page":"{first}\u2013{last} von {total}","tags.paste":"Liste einf\xFCgen","tags.paste.added":{one:"{count} Objekt hinzugef\xFCgt.",other:"{count} Objekte hinzugef\xFCgt."},"tags.paste.example":"E280 1160 6000 0209 0A1B 2C3D, Tasse","tags.paste.exists":"Gibt es schon, beh\xE4lt seine anderen Tags","tags.paste.help":"Ein Tag pro Zeile: sein EPC und ein Name, wie in zwei Spalten einer Tabelle. Zeilen mit demselben Namen ergeben ein Objekt mit mehreren Tags.","tags.paste.known":{one:"{count} Tag hatte seinen Namen schon.",other:"{count} Tags hatten ihre Namen schon."},"tags.paste.list":"EPCs und Namen","tags.paste.named":{one:"{count} Tag wurde benannt.",other:"{count} Tags wurden benannt."},"tags.paste.none":"Es wurde nichts hinzugef\xFCgt.","tags.paste.preview":"Vorschau","tags.paste.will_add":{one:"{count} Tag wird hinzugef\xFCgt.",other:"{count} Tags werden hinzugef\xFCgt."},"tags.previous":"Vorherige Seite","tags.problem.busy":"Ein anderes Programm belegt das Leseger\xE4t. Schlie\xDFe es oder starte das Leseger\xE4t neu.","tags.problem.cannot_connect":"Unter seiner Adresse antwortet nichts. Pr\xFCfe, ob das Leseger\xE4t eingeschaltet und im Netzwerk ist.","tags.problem.connecting":"Habitus stellt die Verbindung her.","tags.problem.connection_lost":"Die Verbindung ging verloren. Habitus versucht es weiter.","tags.problem.not_llrp":"Sein Port spricht kein LLRP. Der \xFCbliche Port ist 5084.","tags.problem.refused":"Das Leseger\xE4t hat seine Einstellungen abgelehnt. Pr\xFCfe, ob seine Region gesetzt ist, und kehre zu den Standard-Funkeinstellungen zur\xFCck.","tags.problem.unresponsive":"Es verbindet sich, sendet aber nichts. Starte das Leseger\xE4t neu und pr\xFCfe den Port.","tags.problem.unsupported_antenna":"Eine gew\xE4hlte Antenne gibt es am Leseger\xE4t nicht. \xC4ndere seine Funkeinstellungen.","tags.problem.unsupported_mode":"Das Leseger\xE4t hat den gew\xE4hlten Modus nicht. \xC4ndere seine Funkeinstellungen.","tags.problem.unsupported_power":"Das Leseger\xE4t kann die gew\xE4hlte Sendeleistung nicht liefern. \xC4ndere seine Funkeinstellungen.","tags.quality":"Signalqualit\xE4t","tags.read_rate":"{rate} Lesungen/s","tags.reason.faint":"Das Signal ist schwach. Drehe den Tag, halte ihn von Metall und Wasser fern oder r\xFCcke eine Antenne n\xE4her.","tags.reason.good":"Es ist gut platziert.","tags.reason.missed":"Es wird gut empfangen, aber einige Benutzungen wurden nicht erkannt. Klebe den Tag dorthin, wo er sich am meisten bewegt, oder bring eine Antenne an einer anderen Wand an.","tags.reason.no_phase":"Das Leseger\xE4t meldet keine Phase und kann daher nicht erkennen, wann etwas aufgenommen wird.","tags.reason.passers_by":"Vorbeigehen z\xE4hlte als Benutzung. R\xFCcke es weiter vom Weg ab oder erg\xE4nze eine Antenne, die niemand verdeckt.","tags.reason.repeated":"Eine Benutzung z\xE4hlte mehrfach. Bring den Tag dort an, wo er die ganze Zeit bedeckt oder in Bewegung bleibt.","tags.reason.restless":"Es schien in Benutzung, obwohl es in Ruhe war. Suche nach etwas, das es ersch\xFCttert oder sich in der N\xE4he bewegt.","tags.reason.slow":"Es wird zu selten gelesen. Bring \xFCbrige Tags au\xDFer Reichweite oder w\xE4hle einen schnelleren Modus f\xFCr das Leseger\xE4t.","tags.reason.still_read":"Der Tag wird auch verdeckt noch gelesen. Klebe ihn dorthin, wo der K\xF6rper direkt aufliegt, oder senke die Leistung des Leseger\xE4ts.","tags.reason.stuck":"Es blieb in Benutzung, als es h\xE4tte ruhen sollen. Suche nach etwas, das auf dem Tag liegt oder ihn in Bewegung h\xE4lt.","tags.reason.unheard":"Ein Tag wurde nicht gelesen, w\xE4hrend das Objekt ruhte. Pr\xFCfe seinen EPC, ob ihn etwas bedeckt und ob eine Antenne darauf zeigt.","tags.sensitivity":"Empfindlichkeit","tags.sensitivity.high":"Hoch","tags.sensitivity.low":"Niedrig","tags.sensitivity.medium":"Mittel","tags.trace":"Phase der letzten {seconds} Sekunden","tags.unnamed":"Neuer Tag","tags.unplugged":"Antenne {antenna} nicht angeschlossen","timeline.add":"Episode hinzuf\xFCgen","timeline.confirm_day":"Tag best\xE4tigen","timeline.confirm_day_means":"Alles Gezeigte stimmt, und nichts fehlt","timeline.confirmed_until":"Best\xE4tigt bis {time}","timeline.date":"Datum","timeline.day":"Tag","timeline.hint_drag":"Ziehe entlang einer Zeile, um eine Episode hinzuzuf\xFCgen.","timeline.hint_select":"W\xE4hle eine Episode oder eine Benutzung, um die Gr\xFCnde zu sehen. Unterstrichene Episoden sind best\xE4tigt.","timeline.next.day":"N\xE4chster Tag","timeline.next.week":"N\xE4chste Woche","timeline.no_episodes":"Keine Episode wurde erkannt. W\xE4hle eine Benutzung, um den Grund zu sehen.","timeline.no_use":"In diesem Zeitraum wurde kein Objekt benutzt.","timeline.previous.day":"Vorheriger Tag","timeline.previous.week":"Vorherige Woche","timeline.today":"Heute","timeline.week":"Woche","timeline.zoom_in":"Vergr\xF6\xDFern","timeline.zoom_out":"Verkleinern","times.backwards":"Das Ende muss nach dem Beginn liegen. Pr\xFCfe bei einer Nacht das Datum.","times.end":"Endzeit","times.future":"Diese Zeit liegt in der Zukunft.","times.incomplete":"Gib f\xFCr Beginn und Ende Datum und Uhrzeit vollst\xE4ndig an.","times.skipped":"Diese Uhrzeit wurde bei der Zeitumstellung \xFCbersprungen.","times.start":"Startzeit","times.too_long":"Eine Episode darf h\xF6chstens {days} Tage dauern.","today.answer.false_alarm":"Fehlalarm","today.answer.given":"Beantwortet","today.answer.seen":"Ich k\xFCmmere mich","today.answered.false_alarm":"Als Fehlalarm vermerkt.","today.answered.seen":"Vermerkt: Du k\xFCmmerst dich darum. Die Erinnerungen h\xF6ren auf.","today.back":"Zur\xFCck zu heute","today.day":"Der Tag","today.day_so_far":"Der Tag bisher","today.earlier":"Ein fr\xFCherer Tag","today.fault":"Nicht alle Sensoren funktionieren.","today.has_notice":"Es gibt gerade eine Meldung.","today.key.now":"Jetzt","today.key.seen":"Erkannt","today.key.unseen":"Nicht ganz erfasst","today.key.usual":"\xDCbliche Zeiten","today.last":"zuletzt um {time}","today.last_stretch":"zuletzt {times}","today.learning":"Habitus lernt noch, wie ein \xFCblicher Tag hier aussieht.","today.night":"Die Nacht","today.not_current":"Nicht aktuell.","today.not_current_text":"Habitus ist nicht erreichbar, daher ist nicht bekannt, wie es gerade steht. Diese Seite versucht es weiter.","today.not_seen":"nicht erkannt","today.not_working":"Sensor gest\xF6rt","today.notice":"Meldung um {time}.","today.notice_dated":"Meldung vom {time}.","today.notice_over":"Diese Meldung war schon vorbei.","today.ongoing":"gerade","today.out":"Au\xDFer Haus","today.out_family":"Niemand zu Hause","today.person_home":"Zu Hause","today.rooms":"Bewegung nach Raum","today.seen_to":"Jemand k\xFCmmert sich darum.","today.show_fewer":"Weniger anzeigen","today.show_more":"{count} weitere anzeigen","today.since":"seit {time}","today.state":"Wie es gerade steht","today.unseen":"Was nicht zu sehen war","today.until_midnight":"bis Mitternacht","today.usual_hours":"\xDCbliche Zeiten: {hours}.","today.waiting":"Der neueste Stand wird geholt\u2026","trends.away":"Abwesend","trends.bedtime":"Schlafenszeit","trends.before":"vier Wochen davor: {before}","trends.blind":"Nicht beobachtet","trends.changes":"Was sich ge\xE4ndert hat","trends.count":"Anzahl pro Tag","trends.counted":"Gez\xE4hlte Tage","trends.disclaimer":"Aus Sensoren im Zuhause, die sich irren k\xF6nnen. Zur Orientierung: Habitus ist kein Medizinprodukt und kein Sicherheitssystem.","trends.duration":"Dauer pro Tag","trends.home":"Nacht und Tag","trends.last_days":"letzte {days} Tage","trends.legend":"Jeder Wert ist der Durchschnitt der letzten Tage, daneben der der vier Wochen davor, den auch die gestrichelte Linie zeigt. Jeder Punkt ist eine von zw\xF6lf Wochen. Nur gez\xE4hlte Tage gehen ein.","trends.marked":"Ver\xE4ndert","trends.night_trips":"Nachts aufgestanden (Anzahl)","trends.paused":"Pausiert oder ungew\xF6hnlich","trends.print":"Drucken","trends.rising":"Aufstehen","trends.shift":"{after} in den letzten {days} Tagen, gegen\xFCber {before} in den vier Wochen davor (Tagesmittel).","trends.start":"\xDCblicher Beginn","trends.steady":"Nichts hat sich st\xE4rker ver\xE4ndert, als es \xFCblicherweise schwankt.","trends.time_out":"Au\xDFer Haus pro Tag","trends.title":"{name}: t\xE4gliche Gewohnheiten \xFCber zw\xF6lf Wochen","trends.too_early":"Es gibt noch zu wenige Tage, um eine Ver\xE4nderung zu erkennen. Es braucht etwa drei Wochen.","undo.add":"Hinzuf\xFCgen ({time}) r\xFCckg\xE4ngig machen","undo.confirm":"Best\xE4tigung ({time}) r\xFCckg\xE4ngig machen","undo.delete":"L\xF6schung ({time}) r\xFCckg\xE4ngig machen","undo.manual":"Beginn oder Ende von Hand ({time}) r\xFCckg\xE4ngig machen","undo.other":"Korrektur ({time}) r\xFCckg\xE4ngig machen","undo.relabel":"Wechsel der Aktivit\xE4t ({time}) r\xFCckg\xE4ngig machen","undo.review":"Best\xE4tigung des Tages ({time}) r\xFCckg\xE4ngig machen","undo.trim":"\xC4nderung der Zeiten ({time}) r\xFCckg\xE4ngig machen","unmonitored.names":"Nicht \xFCberwacht: {activities}.","unmonitored.text":"Sensoren sind nicht verf\xFCgbar oder Habitus hat eine St\xF6rung. Es kann daher nicht sagen, ob alles in Ordnung ist.","usage.idle":"Unbenutzt","usage.in_use":"In Benutzung","usage.unknown":"Unbekannt","use.add":"Als {activity} hinzuf\xFCgen","use.next":"N\xE4chste Benutzung","use.none":"An diesem Tag wurde es nicht benutzt.","use.part_of":"Teil von {activity}","use.previous":"Vorherige Benutzung","use.unclaimed":"Keine Aktivit\xE4t beginnt mit diesem Objekt oder wird von ihm aufrechterhalten.","use.whole_day":"Ganzer Tag","use.why_not":"Warum nicht {activity}?","use.why_not_at":"Warum nicht {activity} um {time}?","why.against":"Dagegen, mit {share} des Gewichts","why.for":"Daf\xFCr, mit {share} des Gewichts","why.no_record":"Die Gr\xFCnde sind nicht verzeichnet.","why.sure":"Habitus ist sich zu {chance} sicher.","why.title":"Warum"}});var q5,F0=m(()=>{q5={"card.description":"How things are at home today. It can also show what comes next, and a timeline.","card.entities_help":"With none chosen, it shows those that happened in the period.","card.missing":"{entity} is not the sensor of a Habitus activity. It may have been renamed or deleted.","card.no_episodes":"No episodes in this period.","card.option.entities":"Activities on the timeline","card.option.hours_to_show":"Hours to show","card.option.show_now_next":"Show now and next","card.option.show_objects":"Show object use","card.option.show_timeline":"Show the timeline","card.option.show_today":"Show today","card.option.title":"Title","card.wrong_entities":"entities must be a list of activity sensors.","card.wrong_hours":"hours_to_show must be a number from 1 to {most}.","common.close":"Close","common.more":"{count} more","common.objects":"Objects","common.undo":"Undo","common.unreachable":"Home Assistant cannot be reached.","common.visitor":"Visitor","done.added":"Episode added","done.adopted":"{object} now keeps {activity} going, but never starts it","done.answer.added":"Episode added","done.answer.already_answered":"That was already answered, so nothing changed","done.answer.confirmed":"Episode confirmed","done.answer.deleted":"Episode deleted","done.answer.gone":"That question is no longer open, so nothing changed","done.answer.relabelled":"Episode changed","done.answer.skipped":"Question skipped","done.answer.trimmed":"Episode changed","done.answered":"Answer saved","done.changed":"Episode changed","done.confirmed":"Episode confirmed","done.day_confirmed":"Day confirmed","done.day_confirmed_so_far":"Day confirmed so far","done.deleted":"Episode deleted","done.ended":"{activity} has ended","done.joined":"Joined into one episode: {times}","done.marked.away":"{date} is marked as away","done.marked.unusual":"{date} is marked as unusual","done.marked.usual":"{date} is marked as usual","done.undone":"Undone","episode.activity":"Activity","episode.add":"Add","episode.add_title":"Add an episode","episode.by_hand":"This was confirmed or entered by hand, and Habitus learns from it.","episode.confirm":"Confirm","episode.delete":"Delete","episode.end":"End","episode.end_now":"End now","episode.joined":"It will be joined with what is logged at {times}, and saved as {whole}.","episode.save":"Save","episode.start":"Start","episode.who":"Who: {person}","episode.will_learn":"Habitus will learn from the objects that were in use.","hold.at_least":"It must go on for at least {duration}.","hold.automated":"An automation or a robot set it off, not a person.","hold.came_back":"This use ended the activity: someone came back.","hold.condition":"It is a condition of {activity}, and never starts it.","hold.corrected":"A correction says that it did not happen then.","hold.days":"It was not one of the activity's days.","hold.doubted":"Answers and corrections have taught Habitus that use like this is not the activity.","hold.hours":"It was outside the activity's hours.","hold.left_on":"After {duration}, the object counts as left on.","hold.minor":"A greater use in the same hours was taken as the activity.","hold.not_while":"Its condition \u201CNot while\u201D ruled it out: {causes}.","hold.only_while":"Its condition \u201COnly while\u201D was not met: {causes}.","hold.other":"It was not recognised.","hold.person":"{causes} was not at home.","hold.rival":"Something else explained it better: {causes}.","hold.settled":"Habitus would recognise it now, but the log of that time was written earlier.","hold.someone_home":"Someone was still in a bed or a chair.","hold.sustaining":"This object keeps the activity going, but never starts it.","hold.too_brief":"At {duration}, it was too brief for this activity.","hold.undecided":"It is too early to tell.","home.absent":"Habitus is not running","home.absent_text":"Its integration has not been added, is disabled or is reloading.","home.add_activities":"Add activities","home.forbidden":"This history is private","home.forbidden_text":"Your account may not read all of the entities that it is made from.","home.no_activities":"No activities yet","home.no_activities_text":"An activity is a name and the things that it uses, such as a kettle and a mug. Habitus fills in its past from the history that Home Assistant has kept.","home.open_settings":"Open settings","home.progress":"Reading past use from the history\u2026 {share}","home.starting":"Habitus is starting","home.starting_text":"It is catching up with the house.","home.unknown":"Habitus cannot be shown","home.unknown_text":"Try reloading the page.","lanes.at_home":"{person} at home","lanes.automated":"Set off by an automation or a robot","lanes.conditions":"Conditions","lanes.confirmed":"confirmed","lanes.held":"Times of: {condition}","lanes.in_progress":"in progress","lanes.not_counted":"Not counted","lanes.unavailable":"Unavailable","lanes.use_of":"Use of {object}","mark.as.away":"Away","mark.as.unusual":"Unusual","mark.as.usual":"Usual","mark.means.away":"Nobody was at home.","mark.means.unusual":"Illness or guests, for example.","mark.means.usual":"Remove the day's marks.","mark.open":"Mark day","mark.text":"Habitus learns nothing of the routine from an away or unusual day.","mark.title":"Mark {date}","mode.away":"Everyone was away","mode.blind":"Habitus was not running","mode.forgotten":"Forgotten","mode.incident":"No sign of life","mode.paused":"Learning was paused","mode.unusual":"Marked as unusual","next.expected":"Something should start around {time}","next.likely":"{chance} likely","next.title":"Next","next.unknown":"Not known yet","next.unknown_text":"It takes a few episodes to learn from.","now.end":"End","now.end_activity":"End {activity}","now.nothing":"Nothing in progress","now.nothing_seen":"Nothing seen","now.paused":"Learning is paused.","now.since":"Since {time}","now.title":"Now","page.review":"Review","page.routines":"Routines","page.suggestions":"Suggestions","page.tags":"Tags","page.timeline":"Timeline","page.today":"Today","page.trends":"Trends","panel.settings":"Habitus settings","panel.sidebar":"Sidebar","reading.above":"in use above {above}","reading.below":"in use below {below}","reading.between":"in use from {above} to {below}","reading.chart":"Reading, from {lowest} to {highest}","reading.days":{one:"{count} day",other:"{count} days"},"reading.found":"Found: {facts}.","reading.none":"The history has no reading for this time.","reading.not_found":"No limit has been found yet. It takes a use or two.","reading.rise":"in use on a quick rise of {value}","reading.standby":"standby {value}","reading.typed":"Your limit: {facts}.","reading.uses":{one:"{count} use in {days}",other:"{count} uses in {days}"},"reason.against.amid":"It lay within {object}, which shares an object with it","reason.against.odd_time":"No other recent episode began near this time of day","reason.against.short":"It lasted less than half as long as usual","reason.for.by_hand":"It was started by hand","reason.for.long":"It lasted longer than usual","reason.for.silence":"A quiet time followed","reason.for.used":"{object} was used","reason.for.usual_time":"It often begins near this time of day","review.adjust":"Adjust","review.adjust_text":"Choose what it was and when.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"No, it was:","review.legend":"Habitus asks at most three questions a day, about what it is least sure of. You can leave them unanswered.","review.logged_as":"That time is logged as {activities}.","review.no":"No","review.none":"No questions","review.question":"Was this {activity}?","review.skip":"Skip","review.times":"Yes, but at:","review.unlogged":"It is not in the log.","review.yes":"Yes","routine.adopt":"Add to activity","routine.adopt_object":"Add {object} to {activity}","routine.any_time":"at no usual time, for {duration}","routine.learned":"Also used during it","routine.learned_text":"Once added, an object keeps the activity going, but never starts it.","routine.legend":"Each dot is a start in the last four weeks, and each band a usual time. A night counts for the day on which it starts.","routine.not_seen":"not seen","routine.not_while":"not while {name}","routine.only_while":"only while {name}","routine.seen_once":"seen once, for {duration}","routine.seen_twice":"seen twice, for {duration}","routine.sustains":"keeps it going","routine.usual":"around {time}, for {duration}","routine.usual_on":"around {time}, for {duration}, on {kept} of {days} days","routine.weekdays":"Weekdays","routine.weekend":"Weekend","status.learning":"Still learning","status.overdue":"Overdue","status.running_long":"Running long","status.unknown":"Status unknown","status.unmonitored":"Not monitored","suggestions.a_day":{one:"{count} time a day",other:"{count} times a day"},"suggestions.a_week":{one:"{count} time a week",other:"{count} times a week"},"suggestions.add":"Add","suggestions.added":"{name} added","suggestions.afresh":"Look again","suggestions.change":"Change the hours","suggestions.changed":"{name} has its new hours","suggestions.count":{one:"{count} suggestion",other:"{count} suggestions"},"suggestions.decline":"No thanks","suggestions.declined":"{name} will not be offered again","suggestions.drawing":"Reading the last ten days\u2026","suggestions.found":{one:"Found {count} time in the last ten days",other:"Found {count} times in the last ten days"},"suggestions.hours":"Starts between {from} and {to}","suggestions.looking":"Looking through your home\u2026","suggestions.looking_text":"Habitus is reading the last ten days. In a large home that takes some minutes.","suggestions.missing":"What one more sensor would add","suggestions.name":"Name of the activity","suggestions.none":"Nothing more to suggest","suggestions.none_text":"Habitus looks again each week.","suggestions.not_while":"Not while at home: {names}","suggestions.only_while":"Only while in use: {names}","suggestions.reason.hours":"These hours fit your home better than the ones that it has.","suggestions.reason.name":"Suggested by what these objects are.","suggestions.reason.plug":"This plug draws {power} for {length}, {often}. Is this what it is for?","suggestions.reason.room":"Suggested by the room that these are in, and how they are used.","suggestions.reason.silence":"This looks like the way out of your home.","suggestions.reason.together":"These things are used together on most days, and no activity explains it. What do you call it?","suggestions.reason.use":"This plug is in use for {length}, {often}. What is it for?","suggestions.reason.zone":"For {share} of the time that this zone is occupied, the television is on. Is it a seat?","suggestions.restore":"Offer declined ones again","suggestions.sensor.bathroom":"A motion sensor in the bathroom","suggestions.sensor.bedroom":"A bed mat, or a motion sensor in the bedroom","suggestions.sensor.front_door":"A contact on the front door","suggestions.sensor.humidity":"A humidity sensor in the bathroom","suggestions.sensor.kitchen":"A motion sensor in the kitchen, or a contact on the fridge","suggestions.sensor.living_room":"A presence sensor in the living room","suggestions.sensor.medicine":"A contact on the medicine box","tag.covered":"Covered","tag.interfered":"Movement nearby","tag.picked_up":"Picked up","tag.still":"Still","tag.unheard":"Not heard","tags.add":"Add","tags.add_reader":"Add a reader","tags.antenna":"Antenna {antenna}","tags.check":"Check","tags.check.again":"Check again","tags.check.changed":"The sensitivity has been changed to \u201C{level}\u201D.","tags.check.false":"False uses","tags.check.found":"Uses found","tags.check.intro":"This takes under three minutes. You will be asked to leave the object alone, to use it five times, and to walk past it. Habitus then scores its placement and sets its sensitivity. These uses count like any others, so automations may run.","tags.check.kept":"The sensitivity stays at \u201C{level}\u201D, as no other did better.","tags.check.leave":"Leave it alone, and keep a few steps away.","tags.check.rest.covered":"Get up, and step aside.","tags.check.rest.handheld":"Put it down, and let go.","tags.check.rest.switch":"Take your hand away.","tags.check.save":"Save the recording","tags.check.saved":"Saved under habitus_exports in the configuration folder. These links work for ten minutes.","tags.check.score":"{score} of 100","tags.check.start":"Start","tags.check.stay":"Keep this page on the screen.","tags.check.title":"Check {name}","tags.check.use.covered":"Sit or lie on it.","tags.check.use.handheld":"Pick it up, as you would to use it.","tags.check.use.switch":"Cover the tag with your hand.","tags.check.use_of":"Use {use} of {uses}","tags.check.walk_past":"Walk past it a few times, without touching it.","tags.check.weakest":"Weakest tag, {epc}:","tags.connected":"Connected","tags.crowded":"There are too many new tags in range to list them all. Take spare tags away.","tags.disconnected":"Not connected","tags.failure.edited":"The object was changed or deleted during the check, so there is no result.","tags.failure.hidden":"The check was stopped because this page left the screen.","tags.failure.reader_lost":"The check was stopped because a reader was lost.","tags.failure.stopped":"The check was interrupted.","tags.find":"Find a name or EPC","tags.how":"Pick a thing up, or sit on it, and its row rises to the top. Type its name and press Enter.","tags.join":"Add as another tag","tags.kind":"How it is used","tags.kind.covered":"Seat or bed","tags.kind.handheld":"Handheld","tags.kind.switch":"Switch","tags.legend":"A tag at rest draws a flat line, and one that moves scatters. If a tag is read weakly, turn it or bring an antenna closer.","tags.name":"Name","tags.name_of":"Name for tag {epc}","tags.namesake":"The name \u201C{name}\u201D is already in use. Is this tag on the same object?","tags.new":"New tag {epc}","tags.next":"Next page","tags.no_phase":"Reports no phase","tags.no_reader":"No RFID reader","tags.no_reader_text":"Habitus works without one. With a UHF reader, a sticker on a mug or a book tells when it is picked up.","tags.none":"No tags in range","tags.none_text":"Stick a tag on something that an antenna faces, and it appears here.","tags.page":"{first}\u2013{last} of {total}","tags.paste":"Paste a list","tags.paste.added":{one:"Added {count} object.",other:"Added {count} objects."},"tags.paste.example":"E280 1160 6000 0209 0A1B 2C3D, Mug","tags.paste.exists":"Exists already, and keeps its other tags","tags.paste.help":"One tag to a line: its EPC and a name, as in two columns of a spreadsheet. Lines with the same name make one object with several tags.","tags.paste.known":{one:"{count} tag had its name already.",other:"{count} tags had their names already."},"tags.paste.list":"EPCs and names","tags.paste.named":{one:"{count} tag was named.",other:"{count} tags were named."},"tags.paste.none":"Nothing was added.","tags.paste.preview":"Preview","tags.paste.will_add":{one:"{count} tag will be added.",other:"{count} tags will be added."},"tags.previous":"Previous page","tags.problem.busy":"Another program is using the reader. Close it, or restart the reader.","tags.problem.cannot_connect":"Nothing answers at its address. Check that the reader is on and on the network.","tags.problem.connecting":"Habitus is connecting to it.","tags.problem.connection_lost":"The connection was lost. Habitus keeps trying.","tags.problem.not_llrp":"Its port does not speak LLRP. The usual port is 5084.","tags.problem.refused":"The reader refused its settings. Check that its region is set, and go back to the default radio settings.","tags.problem.unresponsive":"It connects but says nothing. Restart the reader, and check the port.","tags.problem.unsupported_antenna":"The reader does not have a chosen antenna. Change its radio settings.","tags.problem.unsupported_mode":"The reader does not have the chosen mode. Change its radio settings.","tags.problem.unsupported_power":"The reader cannot give the chosen power. Change its radio settings.","tags.quality":"Signal quality","tags.read_rate":"{rate} reads/s","tags.reason.faint":"The signal is faint. Turn the tag, keep it away from metal and water, or bring an antenna closer.","tags.reason.good":"It is well placed.","tags.reason.missed":"It is heard well, but some uses were missed. Put the tag where it moves most, or add an antenna on another wall.","tags.reason.no_phase":"The reader reports no phase, so it cannot tell when something is picked up.","tags.reason.passers_by":"Walking past counted as a use. Move it further from the path, or add an antenna that people do not block.","tags.reason.repeated":"One use counted as several. Put the tag where it stays covered, or keeps moving, for the whole use.","tags.reason.restless":"It seemed to be in use while it was left alone. Look for something that shakes it or moves near it.","tags.reason.slow":"It is read too seldom. Take spare tags out of range, or choose a faster mode for the reader.","tags.reason.still_read":"The tag is still read while it is covered. Move it to where the body lies right on it, or lower the reader's power.","tags.reason.stuck":"It stayed in use when it should have been at rest. Look for something that lies on its tag or keeps it moving.","tags.reason.unheard":"A tag was not read while the object was left alone. Check its EPC, that nothing covers it, and that an antenna faces it.","tags.sensitivity":"Sensitivity","tags.sensitivity.high":"High","tags.sensitivity.low":"Low","tags.sensitivity.medium":"Medium","tags.trace":"Phase over the last {seconds} seconds","tags.unnamed":"New tag","tags.unplugged":"Antenna {antenna} unplugged","timeline.add":"Add episode","timeline.confirm_day":"Confirm day","timeline.confirm_day_means":"Everything shown is right, and nothing is missing","timeline.confirmed_until":"Confirmed until {time}","timeline.date":"Date","timeline.day":"Day","timeline.hint_drag":"Drag along a row to add an episode.","timeline.hint_select":"Select an episode to see why, or a use to see why not. Underlined episodes are confirmed.","timeline.next.day":"Next day","timeline.next.week":"Next week","timeline.no_episodes":"No episode was recognised. Select a use to see why not.","timeline.no_use":"No object was used in this period.","timeline.previous.day":"Previous day","timeline.previous.week":"Previous week","timeline.today":"Today","timeline.week":"Week","timeline.zoom_in":"Zoom in","timeline.zoom_out":"Zoom out","times.backwards":"The end must be after the start. For a night, check the dates.","times.end":"End time","times.future":"That time has not come yet.","times.incomplete":"Give a whole date and time for the start and the end.","times.skipped":"The clocks went forward over that time.","times.start":"Start time","times.too_long":"An episode can be at most {days} days long.","today.answer.false_alarm":"False alarm","today.answer.given":"Answered","today.answer.seen":"I will see to it","today.answered.false_alarm":"Noted as a false alarm.","today.answered.seen":"Noted: you will see to it. The reminders stop.","today.back":"Back to today","today.day":"The day","today.day_so_far":"The day so far","today.earlier":"An earlier day","today.fault":"Not every sensor is working.","today.has_notice":"There is a notice now.","today.key.now":"Now","today.key.seen":"Seen","today.key.unseen":"Not fully seen","today.key.usual":"Usual hours","today.last":"last at {time}","today.last_stretch":"latest {times}","today.learning":"Habitus is still learning what a usual day is like here.","today.night":"The night","today.not_current":"Not up to date.","today.not_current_text":"Habitus cannot be reached, so nothing is known of how things are now. This page keeps trying.","today.not_seen":"not seen","today.not_working":"sensor not working","today.notice":"Notice at {time}.","today.notice_dated":"Notice of {time}.","today.notice_over":"That notice was already over.","today.ongoing":"now","today.out":"Out","today.out_family":"Nobody at home","today.person_home":"At home","today.rooms":"Movement by room","today.seen_to":"Somebody is seeing to it.","today.show_fewer":"Show fewer","today.show_more":"Show {count} more","today.since":"since {time}","today.state":"How things are now","today.unseen":"What could not be seen","today.until_midnight":"until midnight","today.usual_hours":"Usual hours: {hours}.","today.waiting":"Fetching the latest\u2026","trends.away":"Away","trends.bedtime":"Bedtime","trends.before":"four weeks before: {before}","trends.blind":"Not watched","trends.changes":"What has changed","trends.count":"Times a day","trends.counted":"Days that count","trends.disclaimer":"From sensors in the home, which can be wrong. For awareness: Habitus is not a medical or safety device.","trends.duration":"Total a day","trends.home":"Night and day","trends.last_days":"last {days} days","trends.legend":"Each figure is the average of the last days, beside that of the four weeks before them, which is also the dashed line. Each dot is one of twelve weeks. Only the days that count are in them.","trends.marked":"Changed","trends.night_trips":"Times up in the night","trends.paused":"Paused or unusual","trends.print":"Print","trends.rising":"Rising","trends.shift":"{after} in the last {days} days, against {before} in the four weeks before (daily averages).","trends.start":"Usual start","trends.steady":"Nothing has changed by more than it usually varies.","trends.time_out":"Time out a day","trends.title":"{name}: daily habits over twelve weeks","trends.too_early":"There are too few days yet to tell a change. It takes about three weeks.","undo.add":"Undo the addition at {time}","undo.confirm":"Undo the confirmation at {time}","undo.delete":"Undo the deletion at {time}","undo.manual":"Undo the start or end by hand at {time}","undo.other":"Undo the correction at {time}","undo.relabel":"Undo the relabelling at {time}","undo.review":"Undo the confirmation of the day at {time}","undo.trim":"Undo the change of times at {time}","unmonitored.names":"Not monitored: {activities}.","unmonitored.text":"Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.","usage.idle":"Idle","usage.in_use":"In use","usage.unknown":"Unknown","use.add":"Add as {activity}","use.next":"Next use","use.none":"It was not used on this day.","use.part_of":"Part of {activity}","use.previous":"Previous use","use.unclaimed":"No activity starts or goes on with this object.","use.whole_day":"Whole day","use.why_not":"Why not {activity}?","use.why_not_at":"Why not {activity} at {time}?","why.against":"Against, with {share} of the weight","why.for":"For, with {share} of the weight","why.no_record":"Its reasons are not on record.","why.sure":"Habitus is {chance} sure of this.","why.title":"Why"}});var z0,D0=m(()=>{z0={"card.description":"Comment se passe la journ\xE9e \xE0 la maison. Au choix, aussi ce qui va suivre et une chronologie.","card.entities_help":"Sans s\xE9lection, les activit\xE9s qui ont eu lieu pendant la p\xE9riode s'affichent.","card.missing":"{entity} n'est pas le capteur d'une activit\xE9 Habitus. Il a peut-\xEAtre \xE9t\xE9 renomm\xE9 ou supprim\xE9.","card.no_episodes":"Aucun \xE9pisode sur cette p\xE9riode.","card.option.entities":"Activit\xE9s de la chronologie","card.option.hours_to_show":"Heures \xE0 afficher","card.option.show_now_next":"Afficher \xAB\xA0Maintenant\xA0\xBB et \xAB\xA0Ensuite\xA0\xBB","card.option.show_objects":"Afficher l'utilisation des objets","card.option.show_timeline":"Afficher la chronologie","card.option.show_today":"Afficher \xAB Aujourd'hui \xBB","card.option.title":"Titre","card.wrong_entities":"entities doit \xEAtre une liste de capteurs d'activit\xE9.","card.wrong_hours":"hours_to_show doit \xEAtre un nombre de 1 \xE0 {most}.","common.close":"Fermer","common.more":{one:"{count} autre",other:"{count} autres"},"common.objects":"Objets","common.undo":"Annuler","common.unreachable":"Home Assistant est injoignable.","common.visitor":"Visiteur","done.added":"\xC9pisode ajout\xE9","done.adopted":"{object} prolonge d\xE9sormais {activity}, sans jamais d\xE9marrer l'activit\xE9","done.answer.added":"\xC9pisode ajout\xE9","done.answer.already_answered":"Cette question avait d\xE9j\xE0 une r\xE9ponse\xA0: rien n'a chang\xE9","done.answer.confirmed":"\xC9pisode confirm\xE9","done.answer.deleted":"\xC9pisode supprim\xE9","done.answer.gone":"Cette question n'est plus ouverte\xA0: rien n'a chang\xE9","done.answer.relabelled":"\xC9pisode modifi\xE9","done.answer.skipped":"Question pass\xE9e","done.answer.trimmed":"\xC9pisode modifi\xE9","done.answered":"R\xE9ponse enregistr\xE9e","done.changed":"\xC9pisode modifi\xE9","done.confirmed":"\xC9pisode confirm\xE9","done.day_confirmed":"Journ\xE9e confirm\xE9e","done.day_confirmed_so_far":"Journ\xE9e confirm\xE9e jusqu'ici","done.deleted":"\xC9pisode supprim\xE9","done.ended":"L'activit\xE9 {activity} est termin\xE9e","done.joined":"Fusionn\xE9 en un seul \xE9pisode : {times}","done.marked.away":"Le {date} est marqu\xE9 comme jour d'absence","done.marked.unusual":"Le {date} est marqu\xE9 comme inhabituel","done.marked.usual":"Le {date} est marqu\xE9 comme habituel","done.undone":"Annul\xE9","episode.activity":"Activit\xE9","episode.add":"Ajouter","episode.add_title":"Ajouter un \xE9pisode","episode.by_hand":"Cet \xE9pisode a \xE9t\xE9 confirm\xE9 ou saisi \xE0 la main, et Habitus en tire parti.","episode.confirm":"Confirmer","episode.delete":"Supprimer","episode.end":"Fin","episode.end_now":"Terminer maintenant","episode.joined":"Il sera fusionn\xE9 avec ce qui est consign\xE9 pour {times}, et enregistr\xE9 comme {whole}.","episode.save":"Enregistrer","episode.start":"D\xE9but","episode.who":"Qui\xA0: {person}","episode.will_learn":"Habitus apprendra \xE0 partir des objets qui \xE9taient utilis\xE9s.","hold.at_least":"Cela doit durer au moins {duration}.","hold.automated":"C'est une automatisation ou un robot qui l'a d\xE9clench\xE9, pas une personne.","hold.came_back":"Cette utilisation a mis fin \xE0 l'activit\xE9\xA0: quelqu'un est revenu.","hold.condition":"C'est une condition de {activity}, qui ne la d\xE9marre jamais.","hold.corrected":"Une correction indique que cela n'a pas eu lieu \xE0 ce moment-l\xE0.","hold.days":"Ce n'\xE9tait pas l'un des jours de l'activit\xE9.","hold.doubted":"Les r\xE9ponses et les corrections ont appris \xE0 Habitus qu'une telle utilisation n'est pas l'activit\xE9.","hold.hours":"C'\xE9tait en dehors des horaires de l'activit\xE9.","hold.left_on":"Apr\xE8s {duration}, l'objet est consid\xE9r\xE9 comme rest\xE9 allum\xE9.","hold.minor":"Une utilisation plus importante dans les m\xEAmes horaires a \xE9t\xE9 retenue comme l'activit\xE9.","hold.not_while":"Sa condition \xAB\xA0Pas pendant\xA0\xBB l'excluait\xA0: {causes}.","hold.only_while":"Sa condition \xAB\xA0Seulement pendant\xA0\xBB n'\xE9tait pas remplie\xA0: {causes}.","hold.other":"Cela n'a pas \xE9t\xE9 reconnu.","hold.person":"{causes} n'\xE9tait pas \xE0 la maison.","hold.rival":"Autre chose l'expliquait mieux\xA0: {causes}.","hold.settled":"Habitus le reconna\xEEtrait aujourd'hui, mais le journal de cette p\xE9riode a \xE9t\xE9 \xE9crit plus t\xF4t.","hold.someone_home":"Quelqu'un \xE9tait encore dans un lit ou un fauteuil.","hold.sustaining":"Cet objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","hold.too_brief":"Avec {duration}, c'\xE9tait trop bref pour cette activit\xE9.","hold.undecided":"Il est trop t\xF4t pour le dire.","home.absent":"Habitus n'est pas en marche","home.absent_text":"Son int\xE9gration n'a pas \xE9t\xE9 ajout\xE9e, est d\xE9sactiv\xE9e ou se recharge.","home.add_activities":"Ajouter des activit\xE9s","home.forbidden":"Cet historique est priv\xE9","home.forbidden_text":"Votre compte ne peut pas lire toutes les entit\xE9s qui le composent.","home.no_activities":"Pas encore d'activit\xE9","home.no_activities_text":"Une activit\xE9, c'est un nom et les objets qu'elle utilise, comme une bouilloire et une tasse. Habitus reconstitue son pass\xE9 \xE0 partir de l'historique conserv\xE9 par Home Assistant.","home.open_settings":"Ouvrir les param\xE8tres","home.progress":"Lecture des utilisations pass\xE9es dans l'historique\u2026 {share}","home.starting":"Habitus d\xE9marre","home.starting_text":"Il rattrape ce qui s'est pass\xE9 dans la maison.","home.unknown":"Impossible d'afficher Habitus","home.unknown_text":"Essayez de recharger la page.","lanes.at_home":"{person} \xE0 la maison","lanes.automated":"D\xE9clench\xE9 par une automatisation ou un robot","lanes.conditions":"Conditions","lanes.confirmed":"confirm\xE9","lanes.held":"P\xE9riodes de\xA0: {condition}","lanes.in_progress":"en cours","lanes.not_counted":"Non compt\xE9","lanes.unavailable":"Indisponible","lanes.use_of":"Utilisation de {object}","mark.as.away":"Absent","mark.as.unusual":"Inhabituel","mark.as.usual":"Habituel","mark.means.away":"Personne n'\xE9tait \xE0 la maison.","mark.means.unusual":"Maladie ou invit\xE9s, par exemple.","mark.means.usual":"Retirer les marques du jour.","mark.open":"Marquer le jour","mark.text":"Habitus n'apprend rien de la routine un jour d'absence ou un jour inhabituel.","mark.title":"Marquer le {date}","mode.away":"Tout le monde \xE9tait absent","mode.blind":"Habitus \xE9tait arr\xEAt\xE9","mode.forgotten":"Oubli\xE9","mode.incident":"Aucun signe de vie","mode.paused":"Apprentissage en pause","mode.unusual":"Marqu\xE9 comme inhabituel","next.expected":"Quelque chose devrait commencer vers {time}","next.likely":"Probable \xE0 {chance}","next.title":"Ensuite","next.unknown":"Pas encore connu","next.unknown_text":"Il faut quelques \xE9pisodes pour apprendre.","now.end":"Terminer","now.end_activity":"Terminer {activity}","now.nothing":"Rien en cours","now.nothing_seen":"Rien de d\xE9tect\xE9","now.paused":"L'apprentissage est en pause.","now.since":"Depuis {time}","now.title":"Maintenant","page.review":"Questions","page.routines":"Routines","page.suggestions":"Suggestions","page.tags":"Tags","page.timeline":"Chronologie","page.today":"Aujourd'hui","page.trends":"Tendances","panel.settings":"Param\xE8tres de Habitus","panel.sidebar":"Barre lat\xE9rale","reading.above":"utilis\xE9 au-dessus de {above}","reading.below":"utilis\xE9 en dessous de {below}","reading.between":"utilis\xE9 de {above} \xE0 {below}","reading.chart":"Mesure, de {lowest} \xE0 {highest}","reading.days":{one:"{count} jour",other:"{count} jours"},"reading.found":"Constat\xE9\xA0: {facts}.","reading.none":"L'historique n'a aucune mesure pour cette p\xE9riode.","reading.not_found":"Aucun seuil n'a encore \xE9t\xE9 trouv\xE9. Il faut une ou deux utilisations.","reading.rise":"utilis\xE9 lors d'une hausse rapide de {value}","reading.standby":"veille \xE0 {value}","reading.typed":"Votre seuil\xA0: {facts}.","reading.uses":{one:"{count} utilisation en {days}",other:"{count} utilisations en {days}"},"reason.against.amid":"Il a eu lieu pendant {object}, qui partage un objet avec lui","reason.against.odd_time":"Aucun autre \xE9pisode r\xE9cent n'a commenc\xE9 vers cette heure","reason.against.short":"Il a dur\xE9 moins de la moiti\xE9 du temps habituel","reason.for.by_hand":"Il a \xE9t\xE9 d\xE9marr\xE9 \xE0 la main","reason.for.long":"Il a dur\xE9 plus longtemps que d'habitude","reason.for.silence":"Un moment de calme a suivi","reason.for.used":"{object} a servi","reason.for.usual_time":"Cela commence souvent vers cette heure","review.adjust":"Ajuster","review.adjust_text":"Choisissez ce que c'\xE9tait, et quand.","review.count":{one:"{count} question",other:"{count} questions"},"review.instead":"Non, c'\xE9tait\xA0:","review.legend":"Habitus pose au plus trois questions par jour, sur ce dont il est le moins s\xFBr. Vous pouvez les laisser sans r\xE9ponse.","review.logged_as":"Ce moment figure dans le journal comme {activities}.","review.no":"Non","review.none":"Aucune question","review.question":"\xC9tait-ce \xAB\xA0{activity}\xA0\xBB\xA0?","review.skip":"Passer","review.times":"Oui, mais \xE0\xA0:","review.unlogged":"Cela ne figure pas dans le journal.","review.yes":"Oui","routine.adopt":"Ajouter","routine.adopt_object":"Ajouter {object} \xE0 {activity}","routine.any_time":"sans heure habituelle, pendant {duration}","routine.learned":"\xC9galement utilis\xE9 pendant l'activit\xE9","routine.learned_text":"Une fois ajout\xE9, un objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","routine.legend":"Chaque point est un d\xE9but au cours des quatre derni\xE8res semaines, et chaque bande une heure habituelle. Une nuit compte pour le jour o\xF9 elle commence.","routine.not_seen":"jamais observ\xE9","routine.not_while":"pas pendant {name}","routine.only_while":"seulement pendant {name}","routine.seen_once":"observ\xE9 une fois, pendant {duration}","routine.seen_twice":"observ\xE9 deux fois, pendant {duration}","routine.sustains":"la prolonge","routine.usual":"vers {time}, pendant {duration}","routine.usual_on":"vers {time}, pendant {duration}, {kept} jours sur {days}","routine.weekdays":"Semaine","routine.weekend":"Week-end","status.learning":"En apprentissage","status.overdue":"En retard","status.running_long":"Se prolonge","status.unknown":"\xC9tat inconnu","status.unmonitored":"Non surveill\xE9","suggestions.a_day":"{count} fois par jour","suggestions.a_week":"{count} fois par semaine","suggestions.add":"Ajouter","suggestions.added":"{name} ajout\xE9","suggestions.afresh":"Chercher \xE0 nouveau","suggestions.change":"Modifier les heures","suggestions.changed":"{name} a ses nouvelles heures","suggestions.count":{one:"{count} suggestion",other:"{count} suggestions"},"suggestions.decline":"Non merci","suggestions.declined":"{name} ne sera plus propos\xE9","suggestions.drawing":"Lecture des dix derniers jours\u2026","suggestions.found":"Trouv\xE9 {count} fois ces dix derniers jours","suggestions.hours":"Commence entre {from} et {to}","suggestions.looking":"Examen de votre maison\u2026","suggestions.looking_text":"Habitus lit les dix derniers jours. Dans une grande maison, cela prend quelques minutes.","suggestions.missing":"Ce qu\u2019un capteur de plus apporterait","suggestions.name":"Nom de l\u2019activit\xE9","suggestions.none":"Plus rien \xE0 sugg\xE9rer","suggestions.none_text":"Habitus cherche \xE0 nouveau chaque semaine.","suggestions.not_while":"Pas en pr\xE9sence de : {names}","suggestions.only_while":"Seulement pendant l\u2019utilisation de : {names}","suggestions.reason.hours":"Ces heures conviennent mieux \xE0 votre maison que les heures actuelles.","suggestions.reason.name":"Sugg\xE9r\xE9 d\u2019apr\xE8s la nature de ces objets.","suggestions.reason.plug":"Cette prise consomme {power} pendant {length}, {often}. Sert-elle \xE0 cela ?","suggestions.reason.room":"Sugg\xE9r\xE9 d\u2019apr\xE8s la pi\xE8ce o\xF9 sont ces objets et leur utilisation.","suggestions.reason.silence":"Cela ressemble \xE0 la sortie de votre maison.","suggestions.reason.together":"Ces objets servent ensemble presque chaque jour, et aucune activit\xE9 ne l\u2019explique. Comment l\u2019appelez-vous ?","suggestions.reason.use":"Cette prise sert pendant {length}, {often}. \xC0 quoi sert-elle ?","suggestions.reason.zone":"Pendant {share} du temps o\xF9 cette zone est occup\xE9e, la t\xE9l\xE9vision est allum\xE9e. Est-ce un si\xE8ge ?","suggestions.restore":"Reproposer les refus\xE9es","suggestions.sensor.bathroom":"Un d\xE9tecteur de mouvement dans la salle de bains","suggestions.sensor.bedroom":"Un tapis de lit ou un d\xE9tecteur de mouvement dans la chambre","suggestions.sensor.front_door":"Un contact sur la porte d\u2019entr\xE9e","suggestions.sensor.humidity":"Un capteur d\u2019humidit\xE9 dans la salle de bains","suggestions.sensor.kitchen":"Un d\xE9tecteur de mouvement dans la cuisine ou un contact sur le frigo","suggestions.sensor.living_room":"Un capteur de pr\xE9sence dans le salon","suggestions.sensor.medicine":"Un contact sur la bo\xEEte \xE0 m\xE9dicaments","tag.covered":"Couvert","tag.interfered":"Mouvement \xE0 proximit\xE9","tag.picked_up":"En main","tag.still":"Immobile","tag.unheard":"Non capt\xE9","tags.add":"Ajouter","tags.add_reader":"Ajouter un lecteur","tags.antenna":"Antenne {antenna}","tags.check":"Tester","tags.check.again":"Tester \xE0 nouveau","tags.check.changed":"La sensibilit\xE9 est pass\xE9e \xE0 \xAB\xA0{level}\xA0\xBB.","tags.check.false":"Fausses d\xE9tections","tags.check.found":"D\xE9tections","tags.check.intro":"Cela prend moins de trois minutes. Il vous sera demand\xE9 de laisser l'objet au repos, de l'utiliser cinq fois, puis de passer \xE0 c\xF4t\xE9. Habitus note ensuite son emplacement et r\xE8gle sa sensibilit\xE9. Ces utilisations comptent comme les autres\xA0: des automatisations peuvent se d\xE9clencher.","tags.check.kept":"La sensibilit\xE9 reste \xE0 \xAB\xA0{level}\xA0\xBB, car aucune autre n'a fait mieux.","tags.check.leave":"N'y touchez pas et restez \xE0 quelques pas.","tags.check.rest.covered":"Levez-vous et \xE9cartez-vous.","tags.check.rest.handheld":"Posez-le et l\xE2chez-le.","tags.check.rest.switch":"Retirez votre main.","tags.check.save":"Garder l'enregistrement","tags.check.saved":"Enregistr\xE9 sous habitus_exports dans le dossier de configuration. Ces liens sont valables dix minutes.","tags.check.score":"{score} sur 100","tags.check.start":"Commencer","tags.check.stay":"Gardez cette page \xE0 l'\xE9cran.","tags.check.title":"Tester {name}","tags.check.use.covered":"Asseyez-vous ou allongez-vous dessus.","tags.check.use.handheld":"Prenez-le en main, comme pour l'utiliser.","tags.check.use.switch":"Couvrez le tag de la main.","tags.check.use_of":"Utilisation {use} sur {uses}","tags.check.walk_past":"Passez plusieurs fois \xE0 c\xF4t\xE9, sans le toucher.","tags.check.weakest":"Tag le plus faible, {epc} :","tags.connected":"Connect\xE9","tags.crowded":"Il y a trop de nouveaux tags \xE0 port\xE9e pour tous les afficher. \xC9loignez ceux qui ne servent pas.","tags.disconnected":"Non connect\xE9","tags.failure.edited":"L'objet a \xE9t\xE9 modifi\xE9 ou supprim\xE9 pendant le test\xA0: il n'y a pas de r\xE9sultat.","tags.failure.hidden":"Le test a \xE9t\xE9 arr\xEAt\xE9, car cette page n'\xE9tait plus \xE0 l'\xE9cran.","tags.failure.reader_lost":"Le test a \xE9t\xE9 arr\xEAt\xE9, car un lecteur ne r\xE9pond plus.","tags.failure.stopped":"Le test a \xE9t\xE9 interrompu.","tags.find":"Chercher un nom ou un EPC","tags.how":"Prenez un objet en main ou asseyez-vous dessus\xA0: sa ligne monte en t\xEAte. Saisissez son nom et appuyez sur Entr\xE9e.","tags.join":"Ajouter comme autre tag","tags.kind":"Mode d'utilisation","tags.kind.covered":"Si\xE8ge, lit","tags.kind.handheld":"En main","tags.kind.switch":"Interrupteur","tags.legend":"Un tag au repos trace une ligne plate, et un tag qui bouge un nuage de points. S'il est mal lu, tournez-le ou rapprochez une antenne.","tags.name":"Nom","tags.name_of":"Nom du tag {epc}","tags.namesake":"Le nom \xAB {name} \xBB est d\xE9j\xE0 utilis\xE9. Ce tag est-il sur le m\xEAme objet ?","tags.new":"Nouveau tag {epc}","tags.next":"Page suivante","tags.no_phase":"N'indique pas la phase","tags.no_reader":"Aucun lecteur RFID","tags.no_reader_text":"Habitus fonctionne sans. Avec un lecteur UHF, un autocollant sur une tasse ou un livre indique quand on les prend en main.","tags.none":"Aucun tag \xE0 port\xE9e","tags.none_text":"Collez un tag sur un objet situ\xE9 face \xE0 une antenne, et il appara\xEEtra ici.","tags.page":"{first}\u2013{last} sur {total}","tags.paste":"Coller une liste","tags.paste.added":{one:"{count} objet ajout\xE9.",other:"{count} objets ajout\xE9s."},"tags.paste.example":"E280 1160 6000 0209 0A1B 2C3D, Tasse","tags.paste.exists":"Existe d\xE9j\xE0 et garde ses autres tags","tags.paste.help":"Un tag par ligne\xA0: son EPC et un nom, comme dans deux colonnes d'un tableur. Les lignes de m\xEAme nom forment un seul objet \xE0 plusieurs tags.","tags.paste.known":{one:"{count} tag avait d\xE9j\xE0 son nom.",other:"{count} tags avaient d\xE9j\xE0 leur nom."},"tags.paste.list":"EPC et noms","tags.paste.named":{one:"{count} tag a \xE9t\xE9 nomm\xE9.",other:"{count} tags ont \xE9t\xE9 nomm\xE9s."},"tags.paste.none":"Rien n'a \xE9t\xE9 ajout\xE9.","tags.paste.preview":"Aper\xE7u","tags.paste.will_add":{one:"{count} tag sera ajout\xE9.",other:"{count} tags seront ajout\xE9s."},"tags.previous":"Page pr\xE9c\xE9dente","tags.problem.busy":"Un autre programme utilise le lecteur. Fermez-le, ou red\xE9marrez le lecteur.","tags.problem.cannot_connect":"Rien ne r\xE9pond \xE0 son adresse. V\xE9rifiez que le lecteur est allum\xE9 et sur le r\xE9seau.","tags.problem.connecting":"Habitus s'y connecte.","tags.problem.connection_lost":"La connexion a \xE9t\xE9 perdue. Habitus continue d'essayer.","tags.problem.not_llrp":"Son port ne parle pas LLRP. Le port habituel est 5084.","tags.problem.refused":"Le lecteur a refus\xE9 ses param\xE8tres. V\xE9rifiez que sa r\xE9gion est d\xE9finie, et revenez aux param\xE8tres radio par d\xE9faut.","tags.problem.unresponsive":"Il se connecte mais reste muet. Red\xE9marrez le lecteur et v\xE9rifiez le port.","tags.problem.unsupported_antenna":"Le lecteur n'a pas une des antennes choisies. Modifiez ses param\xE8tres radio.","tags.problem.unsupported_mode":"Le lecteur n'a pas le mode choisi. Modifiez ses param\xE8tres radio.","tags.problem.unsupported_power":"Le lecteur ne peut pas fournir la puissance choisie. Modifiez ses param\xE8tres radio.","tags.quality":"Qualit\xE9 du signal","tags.read_rate":"{rate} lectures/s","tags.reason.faint":"Le signal est faible. Tournez le tag, \xE9loignez-le du m\xE9tal et de l'eau, ou rapprochez une antenne.","tags.reason.good":"Il est bien plac\xE9.","tags.reason.missed":"Il est bien capt\xE9, mais des utilisations ont \xE9t\xE9 manqu\xE9es. Placez le tag l\xE0 o\xF9 il bouge le plus, ou ajoutez une antenne sur un autre mur.","tags.reason.no_phase":"Le lecteur n'indique pas la phase et ne peut donc pas savoir quand un objet est pris en main.","tags.reason.passers_by":"Passer \xE0 c\xF4t\xE9 a compt\xE9 comme une utilisation. \xC9loignez-le du passage, ou ajoutez une antenne que personne ne masque.","tags.reason.repeated":"Une utilisation a compt\xE9 plusieurs fois. Placez le tag l\xE0 o\xF9 il reste couvert, ou en mouvement, pendant toute l'utilisation.","tags.reason.restless":"Il a sembl\xE9 utilis\xE9 alors qu'il \xE9tait au repos. Cherchez ce qui le fait vibrer ou bouge \xE0 proximit\xE9.","tags.reason.slow":"Il est lu trop rarement. Mettez les tags inutiles hors de port\xE9e, ou choisissez un mode plus rapide pour le lecteur.","tags.reason.still_read":"Le tag est encore lu quand il est couvert. Placez-le juste sous le corps, ou baissez la puissance du lecteur.","tags.reason.stuck":"Il est rest\xE9 en utilisation alors qu'il aurait d\xFB \xEAtre au repos. Cherchez ce qui recouvre son tag ou le maintient en mouvement.","tags.reason.unheard":"Un tag n'a pas \xE9t\xE9 lu alors que l'objet \xE9tait au repos. V\xE9rifiez son EPC, que rien ne le recouvre et qu'une antenne lui fait face.","tags.sensitivity":"Sensibilit\xE9","tags.sensitivity.high":"\xC9lev\xE9e","tags.sensitivity.low":"Faible","tags.sensitivity.medium":"Moyenne","tags.trace":"Phase des {seconds} derni\xE8res secondes","tags.unnamed":"Nouveau tag","tags.unplugged":"Antenne {antenna} d\xE9branch\xE9e","timeline.add":"Ajouter un \xE9pisode","timeline.confirm_day":"Confirmer le jour","timeline.confirm_day_means":"Tout ce qui est affich\xE9 est exact, et rien ne manque","timeline.confirmed_until":"Confirm\xE9 jusqu'\xE0 {time}","timeline.date":"Date","timeline.day":"Jour","timeline.hint_drag":"Faites glisser le long d'une ligne pour ajouter un \xE9pisode.","timeline.hint_select":"S\xE9lectionnez un \xE9pisode ou une utilisation pour voir les raisons. Les \xE9pisodes soulign\xE9s sont confirm\xE9s.","timeline.next.day":"Jour suivant","timeline.next.week":"Semaine suivante","timeline.no_episodes":"Aucun \xE9pisode n'a \xE9t\xE9 reconnu. S\xE9lectionnez une utilisation pour savoir pourquoi.","timeline.no_use":"Aucun objet n'a \xE9t\xE9 utilis\xE9 sur cette p\xE9riode.","timeline.previous.day":"Jour pr\xE9c\xE9dent","timeline.previous.week":"Semaine pr\xE9c\xE9dente","timeline.today":"Aujourd'hui","timeline.week":"Semaine","timeline.zoom_in":"Zoomer","timeline.zoom_out":"D\xE9zoomer","times.backwards":"La fin doit suivre le d\xE9but. Pour une nuit, v\xE9rifiez les dates.","times.end":"Heure de fin","times.future":"Cette heure n'est pas encore arriv\xE9e.","times.incomplete":"Indiquez une date et une heure compl\xE8tes pour le d\xE9but et la fin.","times.skipped":"Cette heure a \xE9t\xE9 saut\xE9e lors du changement d'heure.","times.start":"Heure de d\xE9but","times.too_long":"Un \xE9pisode peut durer {days} jours au plus.","today.answer.false_alarm":"Fausse alerte","today.answer.given":"Pris en compte","today.answer.seen":"Je m\u2019en occupe","today.answered.false_alarm":"Not\xE9 comme fausse alerte.","today.answered.seen":"C\u2019est not\xE9 : vous vous en occupez. Les rappels cessent.","today.back":"Revenir \xE0 aujourd'hui","today.day":"La journ\xE9e","today.day_so_far":"La journ\xE9e jusqu\u2019ici","today.earlier":"Un jour pass\xE9","today.fault":"Certains capteurs ne fonctionnent pas.","today.has_notice":"Une alerte est en cours.","today.key.now":"Maintenant","today.key.seen":"Observ\xE9","today.key.unseen":"Observation incompl\xE8te","today.key.usual":"Heures habituelles","today.last":"en dernier \xE0 {time}","today.last_stretch":"en dernier {times}","today.learning":"Habitus apprend encore \xE0 quoi ressemble une journ\xE9e habituelle ici.","today.night":"La nuit","today.not_current":"Pas \xE0 jour.","today.not_current_text":"Habitus est injoignable : la situation actuelle est inconnue. Cette page continue d\u2019essayer.","today.not_seen":"rien d\u2019observ\xE9","today.not_working":"capteur en panne","today.notice":"Alerte \xE0 {time}.","today.notice_dated":"Alerte du {time}.","today.notice_over":"Cette alerte \xE9tait d\xE9j\xE0 termin\xE9e.","today.ongoing":"en ce moment","today.out":"\xC0 l\u2019ext\xE9rieur","today.out_family":"Personne \xE0 la maison","today.person_home":"\xC0 la maison","today.rooms":"Mouvements par pi\xE8ce","today.seen_to":"Quelqu\u2019un s\u2019en occupe.","today.show_fewer":"Afficher moins","today.show_more":"En afficher {count} de plus","today.since":"depuis {time}","today.state":"La situation actuelle","today.unseen":"Ce qui n\u2019a pas pu \xEAtre observ\xE9","today.until_midnight":"jusqu\u2019\xE0 minuit","today.usual_hours":"Heures habituelles : {hours}.","today.waiting":"Mise \xE0 jour en cours\u2026","trends.away":"Absence","trends.bedtime":"Coucher","trends.before":"quatre semaines avant : {before}","trends.blind":"Non observ\xE9s","trends.changes":"Ce qui a chang\xE9","trends.count":"Fois par jour","trends.counted":"Jours compt\xE9s","trends.disclaimer":"D\u2019apr\xE8s les capteurs de la maison, qui peuvent se tromper. \xC0 titre indicatif\xA0: Habitus n\u2019est pas un dispositif m\xE9dical ou de s\xE9curit\xE9.","trends.duration":"Dur\xE9e par jour","trends.home":"Nuit et jour","trends.last_days":"{days} derniers jours","trends.legend":"Chaque chiffre est la moyenne des derniers jours, \xE0 c\xF4t\xE9 de celle des quatre semaines pr\xE9c\xE9dentes, que montre aussi la ligne pointill\xE9e. Chaque point est l\u2019une des douze semaines. Seuls les jours compt\xE9s y entrent.","trends.marked":"Chang\xE9","trends.night_trips":"Levers pendant la nuit","trends.paused":"En pause ou inhabituels","trends.print":"Imprimer","trends.rising":"Lever","trends.shift":"{after} ces {days} derniers jours, contre {before} les quatre semaines pr\xE9c\xE9dentes (moyennes par jour).","trends.start":"D\xE9but habituel","trends.steady":"Rien n\u2019a chang\xE9 au-del\xE0 des variations habituelles.","trends.time_out":"Sorties par jour","trends.title":"{name} : habitudes quotidiennes sur douze semaines","trends.too_early":"Il y a encore trop peu de jours pour voir un changement. Il faut environ trois semaines.","undo.add":"Annuler l'ajout de {time}","undo.confirm":"Annuler la confirmation de {time}","undo.delete":"Annuler la suppression de {time}","undo.manual":"Annuler le d\xE9but ou la fin manuels de {time}","undo.other":"Annuler la correction de {time}","undo.relabel":"Annuler le changement d'activit\xE9 de {time}","undo.review":"Annuler la confirmation de la journ\xE9e de {time}","undo.trim":"Annuler le changement d'horaires de {time}","unmonitored.names":"Sans surveillance\xA0: {activities}.","unmonitored.text":"Des capteurs sont indisponibles ou Habitus est en panne\xA0: il ne peut pas dire si tout va bien.","usage.idle":"Inutilis\xE9","usage.in_use":"Utilis\xE9","usage.unknown":"Inconnu","use.add":"Ajouter comme {activity}","use.next":"Utilisation suivante","use.none":"Il n'a pas servi ce jour-l\xE0.","use.part_of":"Fait partie de {activity}","use.previous":"Utilisation pr\xE9c\xE9dente","use.unclaimed":"Cet objet ne d\xE9marre ni ne prolonge aucune activit\xE9.","use.whole_day":"Journ\xE9e enti\xE8re","use.why_not":"Pourquoi pas {activity}\xA0?","use.why_not_at":"Pourquoi pas {activity} \xE0 {time}\xA0?","why.against":"Contre, avec {share} du poids","why.for":"Pour, avec {share} du poids","why.no_record":"Ses raisons ne sont pas enregistr\xE9es.","why.sure":"Habitus en est s\xFBr \xE0 {chance}.","why.title":"Pourquoi"}});var j0,N0=m(()=>{j0={"card.description":"Hoe het vandaag thuis gaat. Desgewenst ook wat er daarna komt, en een tijdlijn.","card.entities_help":"Zonder keuze verschijnen de activiteiten die in de periode plaatsvonden.","card.missing":"{entity} is geen sensor van een Habitus-activiteit. Misschien is hij hernoemd of verwijderd.","card.no_episodes":"Geen episodes in deze periode.","card.option.entities":"Activiteiten op de tijdlijn","card.option.hours_to_show":"Te tonen uren","card.option.show_now_next":"\u2018Nu\u2019 en \u2018Hierna\u2019 tonen","card.option.show_objects":"Gebruik van objecten tonen","card.option.show_timeline":"Tijdlijn tonen","card.option.show_today":"\u2018Vandaag\u2019 tonen","card.option.title":"Titel","card.wrong_entities":"entities moet een lijst met activiteitssensoren zijn.","card.wrong_hours":"hours_to_show moet een getal van 1 tot en met {most} zijn.","common.close":"Sluiten","common.more":"{count} andere","common.objects":"Objecten","common.undo":"Ongedaan maken","common.unreachable":"Home Assistant is niet bereikbaar.","common.visitor":"Bezoek","done.added":"Episode toegevoegd","done.adopted":"{object} houdt {activity} nu gaande, maar start de activiteit nooit","done.answer.added":"Episode toegevoegd","done.answer.already_answered":"Dat was al beantwoord, dus er is niets gewijzigd","done.answer.confirmed":"Episode bevestigd","done.answer.deleted":"Episode verwijderd","done.answer.gone":"Die vraag staat niet meer open, dus er is niets gewijzigd","done.answer.relabelled":"Episode gewijzigd","done.answer.skipped":"Vraag overgeslagen","done.answer.trimmed":"Episode gewijzigd","done.answered":"Antwoord opgeslagen","done.changed":"Episode gewijzigd","done.confirmed":"Episode bevestigd","done.day_confirmed":"Dag bevestigd","done.day_confirmed_so_far":"Dag tot nu toe bevestigd","done.deleted":"Episode verwijderd","done.ended":"{activity} is be\xEBindigd","done.joined":"Samengevoegd tot \xE9\xE9n episode: {times}","done.marked.away":"{date} is gemarkeerd als afwezig","done.marked.unusual":"{date} is gemarkeerd als ongebruikelijk","done.marked.usual":"{date} is gemarkeerd als gewoon","done.undone":"Ongedaan gemaakt","episode.activity":"Activiteit","episode.add":"Toevoegen","episode.add_title":"Episode toevoegen","episode.by_hand":"Dit is bevestigd of met de hand ingevoerd, en Habitus leert ervan.","episode.confirm":"Bevestigen","episode.delete":"Verwijderen","episode.end":"Einde","episode.end_now":"Nu be\xEBindigen","episode.joined":"Ze wordt samengevoegd met wat voor {times} is vastgelegd, en opgeslagen als {whole}.","episode.save":"Opslaan","episode.start":"Begin","episode.who":"Wie: {person}","episode.will_learn":"Habitus leert van de objecten die in gebruik waren.","hold.at_least":"Het moet minstens {duration} duren.","hold.automated":"Een automatisering of een robot veroorzaakte het, geen mens.","hold.came_back":"Dit gebruik be\xEBindigde de activiteit: er kwam iemand terug.","hold.condition":"Het is een voorwaarde voor {activity} en start die nooit.","hold.corrected":"Volgens een correctie gebeurde het toen niet.","hold.days":"Het was niet een van de dagen van de activiteit.","hold.doubted":"Uit antwoorden en correcties heeft Habitus geleerd dat zulk gebruik niet de activiteit is.","hold.hours":"Het viel buiten de uren van de activiteit.","hold.left_on":"Na {duration} geldt het object als aan laten staan.","hold.minor":"Een groter gebruik in dezelfde uren is als de activiteit geteld.","hold.not_while":"De voorwaarde \u2018Niet tijdens\u2019 sloot het uit: {causes}.","hold.only_while":"Aan de voorwaarde \u2018Alleen tijdens\u2019 was niet voldaan: {causes}.","hold.other":"Het is niet herkend.","hold.person":"{causes} was niet thuis.","hold.rival":"Iets anders verklaarde het beter: {causes}.","hold.settled":"Nu zou Habitus het herkennen, maar het logboek van die tijd is eerder geschreven.","hold.someone_home":"Er lag of zat nog iemand in een bed of stoel.","hold.sustaining":"Dit object houdt de activiteit gaande, maar start haar nooit.","hold.too_brief":"Met {duration} was het te kort voor deze activiteit.","hold.undecided":"Het is nog te vroeg om dat te zeggen.","home.absent":"Habitus is niet actief","home.absent_text":"De integratie is niet toegevoegd, is uitgeschakeld of wordt opnieuw geladen.","home.add_activities":"Activiteiten toevoegen","home.forbidden":"Deze geschiedenis is priv\xE9","home.forbidden_text":"Je account mag niet alle entiteiten lezen waaruit ze bestaat.","home.no_activities":"Nog geen activiteiten","home.no_activities_text":"Een activiteit is een naam en de dingen die erbij horen, zoals een waterkoker en een mok. Habitus vult het verleden aan uit de geschiedenis die Home Assistant heeft bewaard.","home.open_settings":"Instellingen openen","home.progress":"Eerder gebruik wordt uit de geschiedenis gelezen\u2026 {share}","home.starting":"Habitus start op","home.starting_text":"Het haalt in wat er in huis is gebeurd.","home.unknown":"Habitus kan niet worden getoond","home.unknown_text":"Laad de pagina opnieuw.","lanes.at_home":"{person} thuis","lanes.automated":"Veroorzaakt door een automatisering of een robot","lanes.conditions":"Voorwaarden","lanes.confirmed":"bevestigd","lanes.held":"Tijden van: {condition}","lanes.in_progress":"bezig","lanes.not_counted":"Niet meegeteld","lanes.unavailable":"Niet beschikbaar","lanes.use_of":"Gebruik van {object}","mark.as.away":"Afwezig","mark.as.unusual":"Ongebruikelijk","mark.as.usual":"Gewoon","mark.means.away":"Er was niemand thuis.","mark.means.unusual":"Bijvoorbeeld ziekte of gasten.","mark.means.usual":"Markeringen van de dag verwijderen.","mark.open":"Dag markeren","mark.text":"Van een afwezige of ongebruikelijke dag leert Habitus niets over de routine.","mark.title":"{date} markeren","mode.away":"Iedereen was afwezig","mode.blind":"Habitus was niet actief","mode.forgotten":"Vergeten","mode.incident":"Geen teken van leven","mode.paused":"Leren was gepauzeerd","mode.unusual":"Gemarkeerd als ongebruikelijk","next.expected":"Rond {time} begint er waarschijnlijk iets","next.likely":"{chance} kans","next.title":"Hierna","next.unknown":"Nog niet bekend","next.unknown_text":"Er zijn een paar episodes nodig om van te leren.","now.end":"Be\xEBindigen","now.end_activity":"{activity} be\xEBindigen","now.nothing":"Niets bezig","now.nothing_seen":"Niets gezien","now.paused":"Leren is gepauzeerd.","now.since":"Sinds {time}","now.title":"Nu","page.review":"Vragen","page.routines":"Routines","page.suggestions":"Suggesties","page.tags":"Tags","page.timeline":"Tijdlijn","page.today":"Vandaag","page.trends":"Trends","panel.settings":"Habitus-instellingen","panel.sidebar":"Zijbalk","reading.above":"in gebruik boven {above}","reading.below":"in gebruik onder {below}","reading.between":"in gebruik van {above} tot {below}","reading.chart":"Meetwaarde, van {lowest} tot {highest}","reading.days":{one:"{count} dag",other:"{count} dagen"},"reading.found":"Gevonden: {facts}.","reading.none":"De geschiedenis heeft voor deze tijd geen meetwaarde.","reading.not_found":"Er is nog geen grens gevonden. Daar zijn een of twee keer gebruik voor nodig.","reading.rise":"in gebruik bij een snelle stijging van {value}","reading.standby":"stand-by {value}","reading.typed":"Jouw grens: {facts}.","reading.uses":"{count} keer gebruikt in {days}","reason.against.amid":"Het viel binnen {object}, dat er een object mee deelt","reason.against.odd_time":"Geen andere recente episode begon rond dit tijdstip","reason.against.short":"Het duurde minder dan half zo lang als gewoonlijk","reason.for.by_hand":"Ze is met de hand gestart","reason.for.long":"Het duurde langer dan gewoonlijk","reason.for.silence":"Daarna werd het stil","reason.for.used":"{object} werd gebruikt","reason.for.usual_time":"Het begint vaak rond dit tijdstip","review.adjust":"Aanpassen","review.adjust_text":"Kies wat het was en wanneer.","review.count":{one:"{count} vraag",other:"{count} vragen"},"review.instead":"Nee, het was:","review.legend":"Habitus stelt hoogstens drie vragen per dag, over wat het het minst zeker weet. Je hoeft ze niet te beantwoorden.","review.logged_as":"Die tijd staat in het logboek als {activities}.","review.no":"Nee","review.none":"Geen vragen","review.question":"Was dit \u2018{activity}\u2019?","review.skip":"Overslaan","review.times":"Ja, maar om:","review.unlogged":"Het staat niet in het logboek.","review.yes":"Ja","routine.adopt":"Toevoegen","routine.adopt_object":"{object} aan {activity} toevoegen","routine.any_time":"niet op een vaste tijd, {duration} lang","routine.learned":"Ook gebruikt tijdens de activiteit","routine.learned_text":"Een toegevoegd object houdt de activiteit gaande, maar start haar nooit.","routine.legend":"Elke stip is een begin in de laatste vier weken, en elke band een gebruikelijke tijd. Een nacht telt voor de dag waarop hij begint.","routine.not_seen":"niet gezien","routine.not_while":"niet tijdens {name}","routine.only_while":"alleen tijdens {name}","routine.seen_once":"\xE9\xE9n keer gezien, {duration} lang","routine.seen_twice":"twee keer gezien, {duration} lang","routine.sustains":"houdt het gaande","routine.usual":"rond {time}, {duration} lang","routine.usual_on":"rond {time}, {duration} lang, op {kept} van {days} dagen","routine.weekdays":"Doordeweeks","routine.weekend":"Weekend","status.learning":"Leert nog","status.overdue":"Te laat","status.running_long":"Duurt langer","status.unknown":"Status onbekend","status.unmonitored":"Niet bewaakt","suggestions.a_day":"{count} keer per dag","suggestions.a_week":"{count} keer per week","suggestions.add":"Toevoegen","suggestions.added":"{name} toegevoegd","suggestions.afresh":"Opnieuw zoeken","suggestions.change":"Tijden wijzigen","suggestions.changed":"{name} heeft de nieuwe tijden","suggestions.count":{one:"{count} suggestie",other:"{count} suggesties"},"suggestions.decline":"Nee, bedankt","suggestions.declined":"{name} wordt niet meer voorgesteld","suggestions.drawing":"De laatste tien dagen worden gelezen\u2026","suggestions.found":"{count} keer gevonden in de laatste tien dagen","suggestions.hours":"Begint tussen {from} en {to}","suggestions.looking":"Je huis wordt bekeken\u2026","suggestions.looking_text":"Habitus leest de laatste tien dagen. In een groot huis duurt dat enkele minuten.","suggestions.missing":"Wat \xE9\xE9n sensor meer zou toevoegen","suggestions.name":"Naam van de activiteit","suggestions.none":"Geen suggesties meer","suggestions.none_text":"Habitus zoekt elke week opnieuw.","suggestions.not_while":"Niet zolang thuis: {names}","suggestions.only_while":"Alleen zolang in gebruik: {names}","suggestions.reason.hours":"Deze tijden passen beter bij je huis dan de huidige.","suggestions.reason.name":"Voorgesteld op grond van wat deze objecten zijn.","suggestions.reason.plug":"Deze stekker trekt {power} gedurende {length}, {often}. Wordt hij hiervoor gebruikt?","suggestions.reason.room":"Voorgesteld op grond van de kamer en het gebruik van deze objecten.","suggestions.reason.silence":"Dit lijkt de uitgang van je huis.","suggestions.reason.together":"Deze dingen worden de meeste dagen samen gebruikt, en geen activiteit verklaart dat. Hoe noem je het?","suggestions.reason.use":"Deze stekker is {length} in gebruik, {often}. Waarvoor?","suggestions.reason.zone":"In {share} van de tijd dat deze zone bezet is, staat de televisie aan. Is het een zitplaats?","suggestions.restore":"Afgewezen opnieuw voorstellen","suggestions.sensor.bathroom":"Een bewegingssensor in de badkamer","suggestions.sensor.bedroom":"Een bedmat of een bewegingssensor in de slaapkamer","suggestions.sensor.front_door":"Een contact op de voordeur","suggestions.sensor.humidity":"Een vochtigheidssensor in de badkamer","suggestions.sensor.kitchen":"Een bewegingssensor in de keuken of een contact op de koelkast","suggestions.sensor.living_room":"Een aanwezigheidssensor in de woonkamer","suggestions.sensor.medicine":"Een contact op de medicijndoos","tag.covered":"Afgedekt","tag.interfered":"Beweging in de buurt","tag.picked_up":"Opgepakt","tag.still":"Ligt stil","tag.unheard":"Niet ontvangen","tags.add":"Toevoegen","tags.add_reader":"Lezer toevoegen","tags.antenna":"Antenne {antenna}","tags.check":"Controleren","tags.check.again":"Opnieuw controleren","tags.check.changed":"De gevoeligheid is gewijzigd in \u2018{level}\u2019.","tags.check.false":"Onterecht gebruik","tags.check.found":"Herkend","tags.check.intro":"Dit duurt minder dan drie minuten. Je wordt gevraagd het object met rust te laten, het vijf keer te gebruiken en erlangs te lopen. Daarna beoordeelt Habitus de plaatsing en stelt het de gevoeligheid in. Dit gebruik telt gewoon mee, dus automatiseringen kunnen starten.","tags.check.kept":"De gevoeligheid blijft \u2018{level}\u2019, want geen andere deed het beter.","tags.check.leave":"Laat het met rust en blijf op een paar passen afstand.","tags.check.rest.covered":"Sta op en ga opzij.","tags.check.rest.handheld":"Zet het neer en laat het los.","tags.check.rest.switch":"Haal je hand weg.","tags.check.save":"Opname opslaan","tags.check.saved":"Opgeslagen onder habitus_exports in de configuratiemap. Deze links werken tien minuten.","tags.check.score":"{score} van 100","tags.check.start":"Starten","tags.check.stay":"Houd deze pagina in beeld.","tags.check.title":"{name} controleren","tags.check.use.covered":"Ga erop zitten of liggen.","tags.check.use.handheld":"Pak het op, alsof je het gaat gebruiken.","tags.check.use.switch":"Dek de tag af met je hand.","tags.check.use_of":"Gebruik {use} van {uses}","tags.check.walk_past":"Loop er een paar keer langs zonder het aan te raken.","tags.check.weakest":"Zwakste tag, {epc}:","tags.connected":"Verbonden","tags.crowded":"Er zijn te veel nieuwe tags binnen bereik om ze allemaal te tonen. Haal reservetags weg.","tags.disconnected":"Niet verbonden","tags.failure.edited":"Het object is tijdens de controle gewijzigd of verwijderd, dus er is geen resultaat.","tags.failure.hidden":"De controle is gestopt omdat deze pagina uit beeld ging.","tags.failure.reader_lost":"De controle is gestopt omdat een lezer wegviel.","tags.failure.stopped":"De controle is onderbroken.","tags.find":"Naam of EPC zoeken","tags.how":"Pak iets op of ga erop zitten, en de rij komt bovenaan. Typ de naam en druk op Enter.","tags.join":"Als extra tag toevoegen","tags.kind":"Hoe het wordt gebruikt","tags.kind.covered":"Stoel, bed","tags.kind.handheld":"In de hand","tags.kind.switch":"Schakelaar","tags.legend":"Een tag in rust tekent een vlakke lijn, een bewegende tag geeft verspreide punten. Wordt een tag zwak gelezen, draai hem dan of zet een antenne dichterbij.","tags.name":"Naam","tags.name_of":"Naam voor tag {epc}","tags.namesake":"De naam \u2018{name}\u2019 is al in gebruik. Zit deze tag op hetzelfde object?","tags.new":"Nieuwe tag {epc}","tags.next":"Volgende pagina","tags.no_phase":"Meldt geen fase","tags.no_reader":"Geen RFID-lezer","tags.no_reader_text":"Habitus werkt ook zonder. Met een UHF-lezer vertelt een sticker op een mok of boek wanneer die wordt opgepakt.","tags.none":"Geen tags binnen bereik","tags.none_text":"Plak een tag op iets waar een antenne op gericht is, en hij verschijnt hier.","tags.page":"{first}\u2013{last} van {total}","tags.paste":"Lijst plakken","tags.paste.added":{one:"{count} object toegevoegd.",other:"{count} objecten toegevoegd."},"tags.paste.example":"E280 1160 6000 0209 0A1B 2C3D, Mok","tags.paste.exists":"Bestaat al en houdt zijn andere tags","tags.paste.help":"E\xE9n tag per regel: de EPC en een naam, zoals in twee kolommen van een rekenblad. Regels met dezelfde naam vormen \xE9\xE9n object met meerdere tags.","tags.paste.known":{one:"{count} tag had zijn naam al.",other:"{count} tags hadden hun naam al."},"tags.paste.list":"EPC's en namen","tags.paste.named":{one:"{count} tag heeft een naam gekregen.",other:"{count} tags hebben een naam gekregen."},"tags.paste.none":"Er is niets toegevoegd.","tags.paste.preview":"Voorbeeld","tags.paste.will_add":{one:"Er wordt {count} tag toegevoegd.",other:"Er worden {count} tags toegevoegd."},"tags.previous":"Vorige pagina","tags.problem.busy":"Een ander programma gebruikt de lezer. Sluit het, of herstart de lezer.","tags.problem.cannot_connect":"Op zijn adres antwoordt niets. Controleer of de lezer aanstaat en op het netwerk zit.","tags.problem.connecting":"Habitus maakt verbinding.","tags.problem.connection_lost":"De verbinding is verbroken. Habitus blijft het proberen.","tags.problem.not_llrp":"Zijn poort spreekt geen LLRP. De gebruikelijke poort is 5084.","tags.problem.refused":"De lezer heeft zijn instellingen geweigerd. Controleer of zijn regio is ingesteld en ga terug naar de standaard radio-instellingen.","tags.problem.unresponsive":"Hij maakt verbinding maar zegt niets. Herstart de lezer en controleer de poort.","tags.problem.unsupported_antenna":"De lezer heeft een gekozen antenne niet. Wijzig zijn radio-instellingen.","tags.problem.unsupported_mode":"De lezer heeft de gekozen modus niet. Wijzig zijn radio-instellingen.","tags.problem.unsupported_power":"De lezer kan het gekozen vermogen niet leveren. Wijzig zijn radio-instellingen.","tags.quality":"Signaalkwaliteit","tags.read_rate":"{rate} lezingen/s","tags.reason.faint":"Het signaal is zwak. Draai de tag, houd hem weg van metaal en water, of zet een antenne dichterbij.","tags.reason.good":"Het is goed geplaatst.","tags.reason.missed":"De ontvangst is goed, maar niet elk gebruik is herkend. Plak de tag waar hij het meest beweegt, of hang een antenne aan een andere muur.","tags.reason.no_phase":"De lezer meldt geen fase en kan dus niet zien wanneer iets wordt opgepakt.","tags.reason.passers_by":"Langslopen telde als gebruik. Zet het verder van de looproute, of voeg een antenne toe waar niemand voor staat.","tags.reason.repeated":"E\xE9n gebruik telde meerdere keren. Plaats de tag waar hij het hele gebruik bedekt of in beweging blijft.","tags.reason.restless":"Het leek in gebruik terwijl het met rust werd gelaten. Kijk of iets het laat trillen of vlakbij beweegt.","tags.reason.slow":"Het wordt te weinig gelezen. Haal reservetags buiten bereik, of kies een snellere modus voor de lezer.","tags.reason.still_read":"De tag wordt ook afgedekt nog gelezen. Plak hem waar het lichaam er direct op ligt, of verlaag het vermogen van de lezer.","tags.reason.stuck":"Het bleef in gebruik toen het in rust had moeten zijn. Zoek iets dat op de tag ligt of hem in beweging houdt.","tags.reason.unheard":"Een tag is niet gelezen terwijl het object met rust werd gelaten. Controleer de EPC, of er niets op ligt en of er een antenne op gericht is.","tags.sensitivity":"Gevoeligheid","tags.sensitivity.high":"Hoog","tags.sensitivity.low":"Laag","tags.sensitivity.medium":"Gemiddeld","tags.trace":"Fase in de laatste {seconds} seconden","tags.unnamed":"Nieuwe tag","tags.unplugged":"Antenne {antenna} niet aangesloten","timeline.add":"Episode toevoegen","timeline.confirm_day":"Dag bevestigen","timeline.confirm_day_means":"Alles wat je ziet klopt, en er ontbreekt niets","timeline.confirmed_until":"Bevestigd tot {time}","timeline.date":"Datum","timeline.day":"Dag","timeline.hint_drag":"Sleep langs een rij om een episode toe te voegen.","timeline.hint_select":"Kies een episode of een gebruik om de redenen te zien. Onderstreepte episodes zijn bevestigd.","timeline.next.day":"Volgende dag","timeline.next.week":"Volgende week","timeline.no_episodes":"Er is geen episode herkend. Kies een gebruik om te zien waarom niet.","timeline.no_use":"In deze periode is geen object gebruikt.","timeline.previous.day":"Vorige dag","timeline.previous.week":"Vorige week","timeline.today":"Vandaag","timeline.week":"Week","timeline.zoom_in":"Inzoomen","timeline.zoom_out":"Uitzoomen","times.backwards":"Het einde moet na het begin liggen. Controleer bij een nacht de datums.","times.end":"Eindtijd","times.future":"Die tijd ligt in de toekomst.","times.incomplete":"Geef een volledige datum en tijd voor het begin en het einde.","times.skipped":"Die tijd is overgeslagen toen de klok vooruit ging.","times.start":"Begintijd","times.too_long":"Een episode mag hoogstens {days} dagen duren.","today.answer.false_alarm":"Vals alarm","today.answer.given":"Beantwoord","today.answer.seen":"Ik ga erachteraan","today.answered.false_alarm":"Genoteerd als vals alarm.","today.answered.seen":"Genoteerd: je gaat erachteraan. De herinneringen stoppen.","today.back":"Terug naar vandaag","today.day":"De dag","today.day_so_far":"De dag tot nu toe","today.earlier":"Een eerdere dag","today.fault":"Niet alle sensoren werken.","today.has_notice":"Er is nu een melding.","today.key.now":"Nu","today.key.seen":"Gezien","today.key.unseen":"Niet volledig gezien","today.key.usual":"Gebruikelijke uren","today.last":"laatst om {time}","today.last_stretch":"laatst {times}","today.learning":"Habitus leert nog hoe een gewone dag er hier uitziet.","today.night":"De nacht","today.not_current":"Niet actueel.","today.not_current_text":"Habitus is niet bereikbaar, dus het is niet bekend hoe het nu gaat. Deze pagina blijft het proberen.","today.not_seen":"niet gezien","today.not_working":"sensor werkt niet","today.notice":"Melding om {time}.","today.notice_dated":"Melding van {time}.","today.notice_over":"Die melding was al voorbij.","today.ongoing":"nu","today.out":"Van huis","today.out_family":"Niemand thuis","today.person_home":"Thuis","today.rooms":"Beweging per kamer","today.seen_to":"Iemand gaat erachteraan.","today.show_fewer":"Minder tonen","today.show_more":"Nog {count} tonen","today.since":"sinds {time}","today.state":"Hoe het nu gaat","today.unseen":"Wat niet te zien was","today.until_midnight":"tot middernacht","today.usual_hours":"Gebruikelijke uren: {hours}.","today.waiting":"De laatste stand wordt opgehaald\u2026","trends.away":"Afwezig","trends.bedtime":"Bedtijd","trends.before":"vier weken ervoor: {before}","trends.blind":"Niet gevolgd","trends.changes":"Wat er is veranderd","trends.count":"Keer per dag","trends.counted":"Dagen die meetellen","trends.disclaimer":"Uit sensoren in de woning, die zich kunnen vergissen. Ter informatie: Habitus is geen medisch hulpmiddel of veiligheidssysteem.","trends.duration":"Duur per dag","trends.home":"Nacht en dag","trends.last_days":"laatste {days} dagen","trends.legend":"Elk getal is het gemiddelde van de laatste dagen, naast dat van de vier weken ervoor, dat ook de stippellijn is. Elke stip is een van twaalf weken. Alleen dagen die meetellen zitten erin.","trends.marked":"Veranderd","trends.night_trips":"Keer opgestaan in de nacht","trends.paused":"Gepauzeerd of ongebruikelijk","trends.print":"Afdrukken","trends.rising":"Opstaan","trends.shift":"{after} in de laatste {days} dagen, tegen {before} in de vier weken ervoor (daggemiddelden).","trends.start":"Gebruikelijk begin","trends.steady":"Niets is meer veranderd dan het gewoonlijk wisselt.","trends.time_out":"Buitenshuis per dag","trends.title":"{name}: dagelijkse gewoonten over twaalf weken","trends.too_early":"Er zijn nog te weinig dagen om een verandering te zien. Dat duurt ongeveer drie weken.","undo.add":"Toevoeging van {time} ongedaan maken","undo.confirm":"Bevestiging van {time} ongedaan maken","undo.delete":"Verwijdering van {time} ongedaan maken","undo.manual":"Handmatig begin of einde van {time} ongedaan maken","undo.other":"Correctie van {time} ongedaan maken","undo.relabel":"Wijziging van de activiteit van {time} ongedaan maken","undo.review":"Bevestiging van de dag van {time} ongedaan maken","undo.trim":"Wijziging van de tijden van {time} ongedaan maken","unmonitored.names":"Niet bewaakt: {activities}.","unmonitored.text":"Sensoren zijn niet beschikbaar of Habitus heeft een storing, dus het kan niet zeggen of alles in orde is.","usage.idle":"Ongebruikt","usage.in_use":"In gebruik","usage.unknown":"Onbekend","use.add":"Toevoegen als {activity}","use.next":"Volgend gebruik","use.none":"Het is op deze dag niet gebruikt.","use.part_of":"Deel van {activity}","use.previous":"Vorig gebruik","use.unclaimed":"Geen activiteit begint of loopt door met dit object.","use.whole_day":"Hele dag","use.why_not":"Waarom niet {activity}?","use.why_not_at":"Waarom niet {activity} om {time}?","why.against":"Tegen, met {share} van het gewicht","why.for":"Voor, met {share} van het gewicht","why.no_record":"De redenen zijn niet vastgelegd.","why.sure":"Habitus is hier {chance} zeker van.","why.title":"Waarom"}});function a5(){let{language:e}=n2().hass.locale;return e.split("-")[0]in I0?e:"en"}function K5(e,H,C){let V=()=>new Intl.NumberFormat(H,C);return X1(y4,JSON.stringify([H,C]),V).format(e)}function R2(e){return Object.hasOwn(q5,e)}function t(e,H={}){let C=a5(),V=I0[C.split("-")[0]][e];return(typeof V=="string"?V:V[new Intl.PluralRules(C).select(Number(H.count))]??V.other).replace(/\{(\w+)\}/g,(r,M)=>{let i=H[M];return typeof i=="number"?j(i):i})}function z(e,H,C){return t(R2(e)?e:H,C)}function K(e){return new Intl.ListFormat(a5()).format(e)}function j(e,H={}){let{language:C,number_format:V}=n2().hass.locale,L=V in W0?W0[V]:C;return K5(e,L,V==="none"?{...H,useGrouping:!1}:H)}function O1(e){return K5(e,a5(),{style:"percent"})}function r1(e){let H=(r,M)=>K5(M,a5(),{style:"unit",unit:r});if(e<O)return H("second",Math.floor(e));let C=Math.round(e/O),[V,L]=[Math.floor(C/60),C%60];return[V&&H("hour",V),L&&H("minute",L)].filter(Boolean).join(" ")}function A2({start:e,end:H}){return H-e<O?r1(H-e):r1((Math.floor(H/O)-Math.floor(e/O))*O)}async function V1(e){let H=e??{},{translation_domain:C,translation_key:V}=H,L=H.message?.replace(/^Validation error: /,"");if(!C||!V)return L??t("common.unreachable");let r=await n2().hass.loadBackendTranslation("exceptions",C).catch(()=>{}),M=`component.${C}.exceptions.${V}.message`;return r?.(M,H.translation_placeholders)||L}var I0,W0,y4,y=m(()=>{"use strict";Q5();F();_0();F0();D0();N0();G5();I0={de:E0,en:q5,fr:z0,nl:j0},W0={comma_decimal:"en",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en",system:void 0},y4=new Map});function J(e,H,C){e.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function C2({person:e,visitor:H}){return H?t("common.visitor"):e}function D1(e,H,C){return Math.min(Math.max(e,H),C)}function H2(e,H){let C=e.map(H);return e[C.indexOf(Math.min(...C))]}function U(e,H){return D1(100*(e-H.start)/(H.end-H.start),0,100)}function Y(e,H){let C=U(e.start,H);return`left: ${C}%; width: ${U(e.end,H)-C}%;`}function T(e){return o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`}function I(e,H,C,V=!1){return o`<button
    class="round"
    aria-label=${H}
    title=${H}
    ?disabled=${V}
    @click=${C}
  >
    ${T(e)}
  </button>`}function d2(e){return H=>e&&J(H.target,"hass-more-info",{entityId:e})}function _2(e,H){return e.admin?o`<a class="button filled" href=${M5}>${H}</a>`:n}function L1(e,H,C,V=n){return o`<div class="empty">
    ${T(e)}
    <h2>${H}</h2>
    <p>${C}</p>
    ${V}
  </div>`}function w(e){return e?o`<p class="problem" role="alert">${e}</p>`:n}var P=m(()=>{"use strict";b();i5();y()});var w4,U0,z1,J5=m(()=>{"use strict";b();E();q();F();i5();P();y();w4=5e3,U0={status:"starting",progress:null,paused:!1,has_reader:!1,activities:[],prediction:null,questions:[],suggestions:0},z1=class extends h{constructor(){super(...arguments);this.subscribe=()=>{clearTimeout(this.retry);let C=V=>this.overview={...U0,...V};this.subscription=this.hass?.connection.subscribeMessage(C,{type:"habitus/subscribe"},{resubscribe:!1}).catch(()=>{C(U0),this.isConnected&&(this.retry=setTimeout(this.subscribe,w4))})}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.hass?.connection.removeEventListener("ready",this.subscribe),clearTimeout(this.retry),this.subscription?.then(C=>C?.()).catch(()=>{}),this.subscription=void 0}willUpdate(){let{hass:C,overview:V,home:L}=this;if(C&&this.isConnected&&!this.subscription&&(C.connection.addEventListener("ready",this.subscribe),this.subscribe()),!C||!V)return;let r=C.config.time_zone,M=L?.clock.locale===C.locale&&L.clock.zone===r;if(M&&L.overview===V)return;let i=M?L.clock:new o5(C.locale,r);this.home=new t5(C.connection,i,!!C.user?.is_admin,V)}obstacle(){switch(this.home?.overview.status){case void 0:return n;case"forbidden":return L1(g0,t("home.forbidden"),t("home.forbidden_text"));case"absent":return L1(e5,t("home.absent"),t("home.absent_text"),_2(this.home,t("home.open_settings")));case"starting":return L1(Y1,t("home.starting"),t("home.starting_text"));case"ready":return;default:return L1(e5,t("home.unknown"),t("home.unknown_text"))}}noActivities(C){return L1(e5,t("home.no_activities"),t("home.no_activities_text"),_2(C,t("home.add_activities")))}progress({overview:C}){return C.progress===null?n:o`<label class="progress">
      <span>${t("home.progress",{share:O1(C.progress)})}</span>
      <progress .value=${C.progress}></progress>
    </label>`}};d([x({attribute:!1})],z1.prototype,"hass",2),d([v()],z1.prototype,"overview",2)});function N1(){return Promise.all([...n5].map(e=>e.refresh()))}var k4,G0,n5,$,X=m(()=>{"use strict";y();k4=20,G0=500,n5=new Set;$=class{constructor(H,C,V=G0){this.host=H;this.everyMs=C;this.shortestWaitMs=V;this.latest=0;this.busy=!1;this.stale=!1;this.restUntil=0;H.addController(this)}get current(){return this.answered===this.question}hostConnected(){n5.add(this),this.refresh()}hostDisconnected(){n5.delete(this),clearTimeout(this.timer),this.latest++}ask(H,C,V){let[L,r]=[JSON.stringify(H),C!==this.news];[this.news,this.read]=[C,V],L!==this.question?(this.question=L,this.busy||this.refresh()):r&&(this.stale=!0,this.busy||this.schedule())}async refresh(){if(!this.read||!n5.has(this))return;clearTimeout(this.timer);let[H,C,V]=[++this.latest,performance.now(),this.question];[this.busy,this.stale]=[!0,!1];let L=await this.read().then(r=>({value:r,answered:V,error:void 0}),async r=>({error:await V1(r)}));if(H===this.latest){if(V!==this.question)return this.refresh();Object.assign(this,L),this.busy=!1,this.restUntil=C+Math.max(this.shortestWaitMs,k4*(performance.now()-C)),this.host.requestUpdate(),this.schedule()}}schedule(){clearTimeout(this.timer);let H=Math.min(this.restUntil-performance.now(),this.everyMs);this.later(this.stale?H:this.everyMs)}later(H){let C=()=>document.hidden?this.later(G0):this.refresh();this.timer=setTimeout(C,H)}}});function E2(e,H){let C=!1,V=H&&{text:t("common.undo"),action(){C||q0(H,E2),C=!0}};J(n2(),"hass-notification",{id:"habitus",message:e,action:V,duration:B4})}async function q0(e,H){let[C]=await Promise.allSettled([e().finally(N1),s2()]);return C.status==="fulfilled"?E2(C.value.message,C.value.undo):H(await V1(C.reason)),C.status==="fulfilled"}var B4,T4,s2,X5,Y5,Q0,G,l1=m(()=>{"use strict";Q5();F();X();P();y();B4=8e3,T4=600,s2=()=>new Promise(e=>setTimeout(e,T4)),X5=e=>new Date(Math.round(e*1e3)).toISOString(),Y5=({start:e,end:H})=>({start:X5(e),end:X5(H)}),Q0=(e,H)=>H.start!==e.start||H.end!==e.end;G=class{constructor(H,C){this.host=H;this.dialog=C;this.busy=!1}answerNotice(H,C){return this.make(async()=>{let V={notice_id:H,answer:C},{stood:L}=await this.host.home.read("answer",V);return{message:t(L?`today.answered.${C}`:"today.notice_over")}})}confirm(H){return this.correct(t("done.confirmed"),"confirm_episode",this.identify(H))}delete(H){return this.correct(t("done.deleted"),"delete_episode",this.identify(H))}add(H){let C={activity:this.sensor(H),...Y5(H)};return this.correct(t("done.added"),"add_episode",C)}change(H,C){let V={...this.identify(H),...Q0(H,C)&&Y5(C)};if(C.activity===H.activity)return this.correct(t("done.changed"),"trim_episode",V);let L={...V,new_activity:this.sensor(C)};return this.correct(t("done.changed"),"relabel_episode",L)}confirmDay(H){let V=H<this.host.home.clock.today()?t("done.day_confirmed"):t("done.day_confirmed_so_far");return this.correct(V,"confirm_day",{date:e1(H)})}markDay(H,C){return this.make(async()=>(await this.call("mark_days",{start_date:e1(H),as:C}),{message:t(`done.marked.${C}`,{date:this.host.home.clock.date(H)})}))}answer(H,{answer:C,activity:V=H.activity,span:L=H}){let r={question_id:H.id,answer:C,...V!==H.activity&&{activity:this.sensor({activity:V})},...Q0(H,L)&&Y5(L)};return this.make(async()=>{let{result:M,correction_id:i}=(await this.call("answer_question",r,!0)).response;return{message:z(`done.answer.${M}`,"done.answered"),undo:i&&M!=="already_answered"?()=>this.takeBack(i):void 0}})}undo(H){return this.make(()=>this.takeBack(H))}end({entity_id:H,name:C}){return this.make(async()=>(await this.call("end_activity",{activity:H}),{message:t("done.ended",{activity:C})}))}adopt(H,C){return this.make(async()=>{let V={activity:H.entity_id,object:C.entity_id,sustaining:!0};return await this.call("add_object",V),{message:t("done.adopted",{object:C.name,activity:H.name}),undo:()=>this.disown(H,C)}})}async disown(H,C){let L=(await this.host.home.read("routines")).find(M=>M.activity===H.id),r=L?.sustaining.find(({id:M})=>M===C.id);return await this.call("remove_object",{activity:(L??H).entity_id,object:(r??C).entity_id}),{message:t("done.undone")}}async takeBack(H){return await this.call("undo_correction",{correction_id:H}),{message:t("done.undone")}}sensor({activity:H}){return this.host.home.activity(H)?.entity_id}identify(H){return{activity:this.sensor(H),at:X5(H.start)}}correct(H,C,V){return this.make(async()=>{let{response:L}=await this.call(C,V,!0);return{message:L.joined?.length?this.joined(L):H,undo:()=>this.takeBack(L.correction_id)}})}joined(H){let[C,V]=[H.start,H.end].map(L=>Date.parse(L)/1e3);return t("done.joined",{times:this.host.home.clock.range({start:C,end:V})})}async make(H){if(this.busy)return!1;this.busy=!0,this.host.requestUpdate();let C=await q0(H,V=>this.dialog?.isOpen()?this.dialog.refuse(V):E2(V));return this.busy=!1,this.host.requestUpdate(),C}call(H,C,V=!1){return this.host.home.connection.sendMessagePromise({type:"call_service",domain:"habitus",service:H,service_data:C,return_response:V})}}});function R(e,H,C,{look:V="",label:L,title:r,disabled:M=!1}={}){let i=M||e.busy;return o`<button
    class=${V}
    aria-label=${L??n}
    title=${r??n}
    aria-disabled=${i}
    @keydown=${a=>a.repeat&&a.key==="Enter"&&a.preventDefault()}
    @click=${a=>!i&&a.detail<2&&C()}
  >
    ${H}
  </button>`}async function A5(e,H){[e.busy,e.error]=[!0,void 0];try{await H()}catch(C){e.error=await V1(C)}e.busy=!1}var n1=m(()=>{"use strict";b();y()});function C3({routine:e}){return e!=="on_track"&&e!=="learning"}function F2({routine:e}){return e==="unmonitored"}function p2(e){return C3(e)?o`<span class="badge warning"
    >${z(`status.${e.routine}`,"status.unknown")}</span
  >`:n}function m2(e){let H=e.filter(F2).map(({name:V})=>V);if(!H.length)return n;let C=H.splice(P4);return C.length&&H.push(t("common.more",{count:C.length})),o`<p class="caution" role="status">
    <strong>${t("unmonitored.names",{activities:K(H)})}</strong>
    ${t("unmonitored.text")}
  </p>`}var P4,d5=m(()=>{"use strict";b();y();P4=5});var S,D=m(()=>{"use strict";b();S=u`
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
`});var $4,R4,l2,H3=m(()=>{"use strict";b();E();l1();n1();P();d5();D();y();$4=2,R4=.01,l2=class extends h{constructor(){super(...arguments);this.actions=new G(this)}render(){let{activities:C,paused:V}=this.home.overview,L=C.filter(({since:i})=>i!==null),r=C.filter(i=>i.since===null&&C3(i)&&!F2(i)),M=C.some(F2)?t("now.nothing_seen"):t("now.nothing");return L.sort((i,a)=>a.since-i.since),o`
      ${m2(C)}
      <div class="columns">
        <section aria-label=${t("now.title")}>
          <h3>${t("now.title")}</h3>
          ${L.length?L.map(i=>this.inProgress(i)):o`<p class="lead secondary">${M}</p>`}
          ${r.map(i=>o`<div class="row">${this.name(i)}${p2(i)}</div>`)}
          ${V?o`<p class="secondary">${t("now.paused")}</p>`:n}
        </section>
        <section aria-label=${t("next.title")}>
          <h3>${t("next.title")}</h3>
          ${this.next()}
        </section>
      </div>
    `}name({id:C,name:V,entity_id:L}){return o`<span class="dot" style=${this.home.tint(C)}></span>
      <button class="text clip" @click=${d2(L)}>${V}</button>`}inProgress(C){let V=C2(C),L=()=>this.actions.end(C);return o`<div>
      <div class="row lead">${this.name(C)}</div>
      <div class="row wrap detail secondary">
        ${V?o`<span class="badge clip">${V}</span>`:n}
        ${t("now.since",{time:this.home.clock.recent(C.since)})}
        ${p2(C)}
        ${this.home.admin?R(this.actions,t("now.end"),L,{label:t("now.end_activity",{activity:C.name})}):n}
      </div>
    </div>`}next(){let{clock:C,overview:V}=this.home,[L,...r]=(V.prediction?.ranking??[]).flatMap(([i,a])=>{let A=this.home.activity(i);return A&&a>=R4?[{activity:A,chance:O1(a)}]:[]});if(!L)return o`<p class="lead secondary">${t("next.unknown")}</p>
        <p class="secondary">${t("next.unknown_text")}</p>`;let M=V.prediction?.expected_start;return o`<div>
        <div class="row lead">${this.name(L.activity)}</div>
        <p class="row wrap detail secondary">
          ${t("next.likely",{chance:L.chance})}
          ${F2(L.activity)?p2(L.activity):n}
        </p>
      </div>
      <ul class="row wrap">
        ${r.slice(0,$4).map(({activity:i,chance:a})=>o`<li class="badge clip">${i.name} · ${a}</li>`)}
      </ul>
      ${M?o`<p class="secondary small">${t("next.expected",{time:C.recent(M)})}</p>`:n}`}};l2.styles=[S,u`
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
    `],d([x({attribute:!1})],l2.prototype,"home",2),l2=d([g("habitus-now-next")],l2)});function V3(e){let H=new URLSearchParams(e);return{last:f1(H.get("date")??""),length:H.get("days")==="7"?7:1}}function L3({last:e,length:H}){let C=new URLSearchParams;return e!==void 0&&C.set("date",e1(e)),H!==1&&C.set("days",String(H)),String(C)&&`?${C}`}var K0=m(()=>{"use strict";F()});var J0,v2,Y0=m(()=>{S1();P2();V5();J0=(e,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(e[L],L);return V},v2=$1(class extends m1{constructor(e){if(super(e),e.type!==g1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],M=0;for(let i of e)L[M]=V?V(i,M):M,r[M]=C(i,M),M++;return{values:r,keys:L}}render(e,H,C){return this.dt(e,H,C).values}update(e,[H,C,V]){let L=r0(e),{values:r,keys:M}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=M,r;let i=this.ut??=[],a=[],A,p,s=0,l=L.length-1,c=0,f=r.length-1;for(;s<=l&&c<=f;)if(L[s]===null)s++;else if(L[l]===null)l--;else if(i[s]===M[c])a[c]=R1(L[s],r[c]),s++,c++;else if(i[l]===M[f])a[f]=R1(L[l],r[f]),l--,f--;else if(i[s]===M[f])a[f]=R1(L[s],r[f]),i2(e,a[f+1],L[s]),s++,f--;else if(i[l]===M[c])a[c]=R1(L[l],r[c]),i2(e,L[s],L[l]),l--,c++;else if(A===void 0&&(A=J0(M,c,f),p=J0(i,s,l)),A.has(i[s]))if(A.has(i[l])){let _=p.get(M[c]),k=_!==void 0?L[_]:null;if(k===null){let a1=i2(e,L[s]);R1(a1,r[c]),a[c]=a1}else a[c]=R1(k,r[c]),i2(e,L[s],k),L[_]=null;c++}else H5(L[l]),l--;else H5(L[s]),s++;for(;c<=f;){let _=i2(e,a[f+1]);R1(_,r[c]),a[c++]=_}for(;s<=l;){let _=L[s++];_!==null&&H5(_)}return this.ut=M,o2(e,a),W}})});var s5=m(()=>{Y0()});var u2,X0=m(()=>{S1();P2();V5();u2=$1(class extends m1{constructor(e){if(super(e),e.type!==g1.PROPERTY&&e.type!==g1.ATTRIBUTE&&e.type!==g1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!e0(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[H]){if(H===W||H===n)return H;let C=e.element,V=e.name;if(e.type===g1.PROPERTY){if(H===C[V])return W}else if(e.type===g1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return W}else if(e.type===g1.ATTRIBUTE&&C.getAttribute(V)===H+"")return W;return o2(e),H}})});var p5=m(()=>{X0()});function A1(e,H,C){let{title:V,subtitle:L,style:r,unsaved:M}=H,i=()=>e.shadowRoot.querySelector("dialog").close();return o`<dialog
    aria-labelledby="title"
    style=${r??n}
    @close=${()=>e.dispatchEvent(new Event("closed"))}
    @mousedown=${({target:A,currentTarget:p,detail:s})=>A===p&&s<2&&!M&&i()}
  >
    <div class="stack">
      <header class="row">
        ${I(r5,t("common.close"),i)}
        <div class="heading">
          <h2 id="title">${V}</h2>
          ${L?o`<p class="secondary">${L}</p>`:n}
        </div>
      </header>
      ${C}
    </div>
  </dialog>`}var v1,x2=m(()=>{"use strict";b();q();P();y();v1=u`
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
`});var m5,d1,C7=m(()=>{"use strict";b();E();p5();F();P();D();y();m5=62,d1=class extends h{constructor(){super(...arguments);this.now=0}willUpdate(C){if(!C.has("span"))return;let{clock:V,span:L}=this;this.texts={start:V.fieldText(L.start),end:V.fieldText(L.end)},this.mistake=void 0}render(){return o`<div class="fields">${this.field("start")}${this.field("end")}</div>
      ${w(this.mistake)}`}field(C){let V=L=>{this.texts={...this.texts,[C]:L.target.value};let r=this.read();this.mistake=typeof r=="string"?r:void 0,J(this,"typed",this.mistake?null:r)};return o`<label>
      <span class="secondary small">${t(`times.${C}`)}</span>
      <input
        type="datetime-local"
        min="${$2}T00:00"
        max="${e1(this.clock.today())}T23:59"
        .value=${u2(this.texts[C])}
        @input=${V}
      />
    </label>`}read(){let[C,V]=[this.moments("start"),this.moments("end")];if(!C||!V)return t("times.incomplete");if(!C.length||!V.length)return t("times.skipped");let L=C.flatMap(M=>V.map(i=>({start:M,end:i}))).filter(({start:M,end:i})=>i>M),r=H2(L,({start:M,end:i})=>Math.abs(M-this.span.start)+Math.abs(i-this.span.end));return r?r.end>Math.max(this.now,Date.now()/1e3)?t("times.future"):r.end-r.start>m5*Z?t("times.too_long",{days:m5}):r:t("times.backwards")}moments(C){let{clock:V,texts:L}=this,r=[this.original[C],this.span[C]].find(M=>V.fieldText(M)===L[C]);return r===void 0?V.momentsOf(L[C]):[r]}};d1.styles=[S,u`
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
    `],d([x({attribute:!1})],d1.prototype,"clock",2),d([x({attribute:!1})],d1.prototype,"span",2),d([x({attribute:!1})],d1.prototype,"original",2),d([x({type:Number})],d1.prototype,"now",2),d([v()],d1.prototype,"texts",2),d([v()],d1.prototype,"mistake",2),d1=d([g("habitus-span-fields")],d1)});function c2(e,H){return o`<div class="axis" aria-hidden="true">
    ${e.map(({moment:C,label:V})=>o`<span style="left: ${U(C,H)}%">${V}</span>`)}
  </div>`}function e3(e){let H="";for(let C=0;C<e.length;C+=2)H+=`M${e[C]} 0H${e[C+1]}V1H${e[C]}Z`;return H}function s1({name:e,entity_id:H}){return H?.startsWith("person.")?t("lanes.at_home",{person:e}):e}function l5(e,H){let C=[...e.uses,...e.automated];return Array.from({length:C.length/2},(V,L)=>({start:H+C[2*L],end:H+C[2*L+1]})).sort((V,L)=>V.start-L.start)}function v5(e,H,C){let{name:V,uses:L,automated:r,outages:M,circumstance:i}=e;return o`<svg
    class="uses ${i?"circumstance":""}"
    role="img"
    aria-label=${i?t("lanes.held",{condition:s1(e)}):t("lanes.use_of",{object:V})}
    preserveAspectRatio="none"
    viewBox="${C.start-H} 0 ${C.end-C.start} 1"
  >
    <path class="outage" d=${M.length?e3(M):n}>
      <title>${t("lanes.unavailable")}</title>
    </path>
    <path class="use automated" d=${r.length?e3(r):n}>
      <title>${t("lanes.automated")}</title>
    </path>
    <path class="use" d=${L.length?e3(L):n} />
  </svg>`}var u1,j1=m(()=>{"use strict";b();P();y();u1=u`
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
`});function u5(e,H,C){let V=H.end-H.start,L=_4.find(s=>s/V*C>=r3)??Z,r=Math.min(L,B/2),[M,i]=[[],e.startOf(e.dayOf(H.start))],a=i+Math.ceil((H.start-i)/r)*r,A=e.wall(a-r);for(let s=a;s<H.end;s+=r){let l=e.wall(s),c=Math.floor(l/Z),f=c>Math.floor(A/Z);if(f&&V>Z+B){let _=Z/V*C>=r3,k=e.dateAs(c,{weekday:"short",day:_?"numeric":void 0});M.push({moment:s,label:k,midnight:f})}else l%L===0&&M.push({moment:s,label:e.tick(l),midnight:f});A=l}let p=H.end-.7*r3/C*V;return M.map(s=>s.moment>p&&L<Z?{...s,label:""}:s)}var _4,r3,t3=m(()=>{"use strict";F();_4=[5,15,30,60,120,180,360,720,1440].map(e=>e*O),r3=53});function V2({start:e,end:H}){let C=Math.min(Math.max(E4,(H-e)/2),Z),V=Math.max(H,Date.now()/1e3-O);return{start:Math.floor((e-C)/O)*O,end:Math.ceil(Math.min(H+C,V)/O)*O}}function Z2(e,H){let C=D1(innerWidth-F4,H7/3,H7);return c2(u5(e,H,C),H)}function M3(e,H,C,V){return o`<div class="track">
    ${V?o`<i style=${Y(V,C)}></i>`:n}${v5(e,H,C)}
  </div>`}function x5(e,H,C,V){let{start:L=0,objects:r=[]}=e??{},M=(A,p)=>l5(A,L).some(({start:s,end:l})=>s<=p.end&&l>=p.start),i=({activities:A})=>A.includes(H.activity),a=A=>2*Number(i(A))+Number(M(A,H));return r.filter(A=>(i(A)||!A.circumstance)&&M(A,C)).sort((A,p)=>a(p)-a(A)).slice(0,V).map(A=>o`<span class="clip ${i(A)?"":"secondary"}" title=${s1(A)}
            >${s1(A)}</span
          >
          ${M3(A,L,C,H)}`)}var E4,F4,H7,h2,c5=m(()=>{"use strict";b();t3();F();P();j1();E4=15*O,F4=190,H7=340;h2=u`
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
`});function D4([e,H,C]){let V=C>0?"for":"against",L=`reason.${V}.${e}`;if(!R2(L))return n;let r=Math.abs(C),M=t(`why.${V}`,{share:O1(r)});return o`<li class="row ${V}">
    ${T(C>0?F1:w0)}
    <span class="grow">${t(L,{object:H??""})}</span>
    <span class="weight" role="img" aria-label=${M} title=${M}
      ><i style="width: ${100*r}%"></i
    ></span>
  </li>`}function V7({confirmed:e,confidence:H,reasons:C}){return e?o`<p>${t("episode.by_hand")}</p>`:H===null&&!C.length?o`<p>${t("why.no_record")}</p>`:o`<section class="why" aria-label=${t("why.title")}>
    ${H===null?n:o`<p>${t("why.sure",{chance:O1(H)})}</p>`}
    <ul>
      ${C.map(D4)}
    </ul>
  </section>`}var L7,e7=m(()=>{"use strict";b();q();P();y();L7=u`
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
`});var z4,t1,i3=m(()=>{"use strict";b();E();p5();l1();n1();F();x2();X();P();C7();D();j1();c5();e7();y();z4=10,t1=class extends h{constructor(){super(...arguments);this.mistyped=!1;this.around=new $(this,6e4);this.actions=new G(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}willUpdate(C){C.has("draft")&&(this.edited=this.span=this.draft,this.draft.view?this.view=this.draft.view:this.frame());let V=Math.floor(this.view.start/Z)*Z,L=Math.min(Math.ceil(this.view.end/Z)*Z,V+m5*Z),r={start:V,end:L};this.around.ask(r,this.home,()=>this.home.read("timeline",r))}firstUpdated(){this.dialog.showModal()}get editable(){return this.home.admin&&!this.draft.episode?.in_progress}setTimes(C){[this.span,this.edited,this.mistyped]=[C,{...this.edited,...C},!1]}frame(){this.view=V2(this.edited)}render(){let{edited:C,home:V,draft:L,view:r}=this,M=L.episode&&C2(L.episode),i={title:L.episode||L.question?V.activity(L.activity)?.name:t("episode.add_title"),subtitle:`${V.clock.datedRange(C)} \xB7 ${A2(C)}`,style:V.tint(C.activity),unsaved:this.mistyped||C!==L};return A1(this,i,o`${M?o`<p>${t("episode.who",{person:M})}</p>`:n}
        ${this.explanation()}
        ${this.editable?[this.activityChoice(),this.timeFields()]:n}
        <div class="chart">
          <span></span>${Z2(V.clock,r)}
          ${x5(this.around.value,C,r,z4)}
          ${this.editable?[this.slider("start"),this.slider("end")]:n}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${w(this.refusal??this.around.error)}
          ${V.admin?this.buttons():n}
        </div>`)}explanation(){let{episode:C,question:V}=this.draft;return C?V7(C):o`<p>${t(V?"review.adjust_text":"episode.will_learn")}</p>`}activityChoice(){let C=V=>this.edited={...this.edited,activity:V.target.value};return o`<div class="row">
      <label class="secondary" for="activity">${t("episode.activity")}</label>
      <select id="activity" class="grow" @change=${C}>
        ${this.home.overview.activities.map(({id:V,name:L})=>o`<option value=${V} ?selected=${V===this.edited.activity}>${L}</option>`)}
      </select>
    </div>`}timeFields(){let C=({detail:V})=>{this.mistyped=!V,V&&(this.setTimes(V),this.frame())};return o`<habitus-span-fields
      .clock=${this.home.clock}
      .span=${this.span}
      .original=${this.draft}
      .now=${this.around.value?.now??0}
      @typed=${C}
    ></habitus-span-fields>`}overlap(){let{activity:C,start:V,end:L}=this.edited,{episode:r,question:M}=this.draft,i=M?.logged?M:r;if(!this.editable||this.actions.busy)return n;if(r&&this.edited===this.draft)return n;let a=(this.around.value?.episodes??[]).filter(l=>l.activity===C&&l.start<=L&&l.end>=V&&!l.in_progress&&!(l.activity===i?.activity&&l.start===i.start));if(!a.length)return n;let{clock:A}=this.home,p={start:Math.min(V,...a.map(l=>l.start)),end:Math.max(L,...a.map(l=>l.end))},s=K(a.map(l=>A.range(l)));return o`<p class="caution" role="status">
      ${t("episode.joined",{times:s,whole:A.range(p)})}
    </p>`}slider(C){let V=t(`episode.${C}`),{edited:L,view:r}=this,M=this.home.clock.time(L[C]),i=a=>{let A=r.start+a.target.valueAsNumber*O,p=(this.around.value?.now??r.end)-(C==="start"?O:0),[s,{start:l,end:c}]=[Math.min(A,p),this.edited],f=C==="start"?{start:s,end:Math.max(c,s+O)}:{start:Math.min(l,s-O),end:s};this.setTimes(f)};return o`<span class="row"><span class="grow secondary">${V}</span>${M}</span>
      <input
        type="range"
        aria-label=${V}
        aria-valuetext=${M}
        .max=${String((r.end-r.start)/O)}
        .value=${u2(String(Math.floor((L[C]-r.start)/O)))}
        @input=${i}
        @change=${this.frame}
      />`}buttons(){let{edited:C,actions:V}=this,{episode:L,question:r}=this.draft,M=(a,A,p)=>R(V,a,()=>this.submit(p),{look:A,disabled:this.mistyped&&A==="filled"});if(r){let a=()=>V.answer(r,{answer:"yes",activity:C.activity,span:C});return o`<footer>${M(t("episode.save"),"filled",a)}</footer>`}if(!L)return o`<footer>
        ${M(t("episode.add"),"filled",()=>V.add(C))}
      </footer>`;if(L.in_progress)return o`<footer>
        ${M(t("episode.end_now"),"filled",()=>V.end(this.home.activity(L.activity)))}
      </footer>`;let i=this.mistyped||["activity","start","end"].some(a=>C[a]!==L[a]);return o`<footer>
      ${M(t("episode.delete"),"danger",()=>V.delete(L))}
      ${i?M(t("episode.save"),"filled",()=>V.change(L,C)):L.confirmed?n:M(t("episode.confirm"),"filled",()=>V.confirm(L))}
    </footer>`}async submit(C){this.refusal=void 0,await C()&&this.dialog.close()}};t1.styles=[S,u1,h2,v1,L7,u`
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
    `],d([x({attribute:!1})],t1.prototype,"home",2),d([x({attribute:!1})],t1.prototype,"draft",2),d([v()],t1.prototype,"edited",2),d([v()],t1.prototype,"view",2),d([v()],t1.prototype,"mistyped",2),d([v()],t1.prototype,"span",2),d([v()],t1.prototype,"refusal",2),d([N("dialog")],t1.prototype,"dialog",2),t1=d([g("habitus-episode-dialog")],t1)});var N4,L2,W1,r7=m(()=>{"use strict";b();E();s5();q();l1();n1();i3();X();P();D();j1();c5();y();N4=5,L2=class extends h{constructor(){super(...arguments);this.around=new $(this,6e4)}willUpdate(){let C=V2(this.question);this.around.ask(C,null,()=>this.home.read("timeline",C))}render(){let{value:C,error:V}=this.around,L=V2(this.question);return o`<div class="chart">
        <span></span>${Z2(this.home.clock,L)}
        ${x5(C,this.question,L,N4)}
      </div>
      ${w(V)}`}};L2.styles=[S,u1,h2],d([x({attribute:!1})],L2.prototype,"home",2),d([x({attribute:!1})],L2.prototype,"question",2),L2=d([g("habitus-question-chart")],L2);W1=class extends h{constructor(){super(...arguments);this.actions=new G(this)}render(){let{questions:C}=this.home.overview;return o`<div class="page stack" tabindex="-1">
        ${C.length?o`<p class="secondary">${t("review.legend")}</p>`:L1(m0,t("review.none"),t("review.legend"))}
        ${v2(C,({id:V})=>V,V=>this.card(V))}
      </div>
      ${this.draft?o`<habitus-episode-dialog .home=${this.home} .draft=${this.draft} @closed=${this.closed}></habitus-episode-dialog>`:n}`}card(C){let{home:V}=this,L=t("review.question",{activity:V.activity(C.activity).name}),r=(s,l,c="",f)=>R(this.actions,s,()=>this.answer(C,l),{look:c,label:f}),M=(s,l)=>l.length?o`<div class="row wrap choices">
            <span class="secondary">${s}</span>
            ${l.map(([c,f])=>r(o`<span class="clip">${c}</span>`,f,"",`${s} ${c}`))}
          </div>`:n,{activity:i,start:a,end:A}=C,p=C.logged_as.map(s=>V.activity(s).name);return o`<section class="card stack" aria-label=${L} style=${V.tint(i)}>
      <div>
        <h2 class="row"><span class="dot"></span>${L}</h2>
        <p class="secondary">${V.clock.datedRange(C)} · ${A2(C)}</p>
        ${C.logged?n:o`<p class="secondary">${t("review.unlogged")}</p>`}
        ${p.length?o`<p class="secondary">${t("review.logged_as",{activities:K(p)})}</p>`:n}
      </div>
      <habitus-question-chart .home=${V} .question=${C}></habitus-question-chart>
      <div class="row wrap">
        <div class="row grow answers">
          ${r([T(d0),t("review.yes")],{answer:"yes"},"tonal")}
          ${r([T(r5),t("review.no")],{answer:"no"},"tonal")}
        </div>
        <div class="row">
          <button @click=${()=>this.draft={activity:i,start:a,end:A,question:C}}>
            ${t("review.adjust")}
          </button>
          ${r(t("review.skip"),{answer:"skip"})}
        </div>
      </div>
      ${M(t("review.instead"),C.instead.map(s=>[V.activity(s).name,{answer:"yes",activity:s}]))}
      ${M(t("review.times"),C.times.map(s=>[V.clock.range(s),{answer:"yes",span:s}]))}
    </section>`}async answer(C,V){await this.actions.answer(C,V),this.keepFocus()}closed(){this.draft=void 0,this.keepFocus()}keepFocus(){document.activeElement===document.body&&this.page.focus({preventScroll:!0})}};W1.styles=[S,u`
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
    `],d([x({attribute:!1})],W1.prototype,"home",2),d([v()],W1.prototype,"draft",2),d([N(".page")],W1.prototype,"page",2),W1=d([g("habitus-review-view")],W1)});var o3,S2,t7=m(()=>{"use strict";b();E();q();l1();n1();F();X();P();d5();D();j1();y();o3={start:0,end:Z},S2=class extends h{constructor(){super(...arguments);this.feed=new $(this,6e4);this.actions=new G(this)}willUpdate(){this.feed.ask(null,this.home,()=>this.home.read("routines"))}render(){return o`<div class="stack">
      ${m2(this.home.overview.activities)}
      <p class="secondary">${t("routine.legend")}</p>
      ${w(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map(C=>{let V=this.home.activity(C.activity);return V?this.card(V,C):n})}
      </div>
    </div>`}card(C,V){let{weekdays:L,weekend:r,objects:M,sustaining:i,learned:a}=V,{clock:A}=this.home,p=[0,6,12,18].map(s=>({moment:s*B,label:A.tick(s*B),midnight:!s}));return o`<section
      class="card stack"
      aria-label=${C.name}
      style=${this.home.tint(C.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${d2(C.entity_id)}>
            ${C.name}
          </button>
        </h2>
        ${p2(C)}${C.routine==="learning"?o`<span class="badge">${t("status.learning")}</span>`:n}
      </div>
      <div>
        ${c2(p,o3)} ${this.strip(t("routine.weekdays"),L)}
        ${this.strip(t("routine.weekend"),r)}
      </div>
      <ul class="row wrap" aria-label=${t("common.objects")}>
        ${M.map(({name:s})=>o`<li class="badge clip">${s}</li>`)}
        ${i.map(({name:s})=>o`<li class="badge clip">${s} <span class="secondary">· ${t("routine.sustains")}</span></li>`)}
      </ul>
      ${this.conditions(V)}
      ${a.length?o`<div>
              <h3>${t("routine.learned")}</h3>
              ${this.home.admin?o`<p class="secondary small">${t("routine.learned_text")}</p>`:n}
              ${a.map(s=>this.offer(C,s))}
            </div>`:n}
    </section>`}conditions({person:C,only_while:V,not_while:L}){let r=[...C?[t("episode.who",{person:C})]:[],...V.map(M=>t("routine.only_while",{name:s1(M)})),...L.map(M=>t("routine.not_while",{name:s1(M)}))];return r.length?o`<ul class="small secondary" aria-label=${t("lanes.conditions")}>
      ${r.map(M=>o`<li>${M}</li>`)}
    </ul>`:n}strip(C,V){let{starts:L,usual_times:r}=V,M=r.flatMap(({earliest:a,latest:A})=>[-Z,0,Z].map(p=>({start:a+p,end:A+p}))).filter(({start:a,end:A})=>A>0&&a<Z),i=L.map((a,A)=>`M${U(a,o3)} ${15+70*(A+.5)/L.length}h0`);return o`<div class="strip" aria-hidden="true">
        ${M.map(a=>o`<i class="band" style=${Y(a,o3)}></i>`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d=${i.join("")||n} />
        </svg>
      </div>
      <div class="small caption">
        <span class="secondary">${C}</span>
        <ul aria-label=${C}>
          ${this.describe(V).map(a=>o`<li>${a}</li>`)}
        </ul>
      </div>`}describe({starts:C,duration:V,usual_times:L}){if(V===null)return[t("routine.not_seen")];if(!L.length){let r=["routine.seen_once","routine.seen_twice"][C.length-1];return[t(r??"routine.any_time",{duration:r1(V)})]}return L.map(({usual:r,duration:M,kept:i,days:a})=>t(i<a?"routine.usual_on":"routine.usual",{time:this.home.clock.timeOfDay(r),duration:r1(M),kept:i,days:a}))}offer(C,V){let L=()=>this.actions.adopt(C,V),r=t("routine.adopt_object",{object:V.name,activity:C.name});return o`<div class="row">
      <span class="clip grow">${V.name}</span>
      ${this.home.admin?R(this.actions,[T(F1),t("routine.adopt")],L,{label:r}):n}
    </div>`}};S2.styles=[S,u1,u`
      /* Only the cards in sight are laid out and painted. */
      .card {
        content-visibility: auto;
        contain-intrinsic-height: auto 300px;
      }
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
      .strip svg {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      .strip path {
        stroke: var(--colour);
        stroke-width: 4;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      ul.row {
        gap: 4px;
      }
    `],d([x({attribute:!1})],S2.prototype,"home",2),S2=d([g("habitus-routine-view")],S2)});var M7,j4,i7,i1,o7=m(()=>{"use strict";b();E();l1();n1();F();X();P();D();y();M7=10,j4=[0,6,12,18],i7=Promise.resolve(),i1=class extends h{constructor(){super(...arguments);this.busy=!1;this.unticked=[]}get fields(){let{id:C,objects:V}=this.suggestion,L=V.map(({id:r})=>r).filter(r=>!this.unticked.includes(r));return{suggestion:C,objects:L}}willUpdate(){let{fields:C}=this,V=JSON.stringify([C,this.suggestion.hours]);V!==this.drawn&&([this.drawn,this.error]=[V,void 0],this.episodes=C.objects.length?void 0:[],i7=i7.then(async()=>{if(!this.isConnected||V!==this.drawn||this.episodes)return;let L=await this.home.read("preview_suggestion",C).then(r=>({episodes:r}),async r=>({error:await V1(r)}));V===this.drawn&&Object.assign(this,L)}))}render(){let{name:C,reason:V,hours:L,only_while:r,not_while:M,objects:i}=this.suggestion,[a,A]=[V!=="hours",(this.typed??C).trim()],[p,s]=(L??[]).map(k=>this.home.clock.timeOfDay(k)),l=[L&&t("suggestions.hours",{from:p,to:s}),r.length&&t("suggestions.only_while",{names:K(r)}),M.length&&t("suggestions.not_while",{names:K(M)})],c=()=>this.change("accept_suggestion",{...this.fields,name:A},t(a?"suggestions.added":"suggestions.changed",{name:A})),f=()=>this.change("decline_suggestion",{suggestion:this.suggestion.id},t("suggestions.declined",{name:C})),_=!A||!this.fields.objects.length;return o`<section class="stack" aria-label=${C}>
      ${a?this.nameField():o`<h2>${C}</h2>`}
      <p>${this.reason()}</p>
      ${this.days()}
      ${a?o`<ul>
              ${i.map(k=>this.tickBox(k))}
            </ul>`:n}
      ${l.map(k=>k?o`<p class="secondary small">${k}</p>`:n)}
      ${w(this.error)}
      <div class="row wrap buttons">
        ${R(this,t("suggestions.decline"),f)}
        ${R(this,t(a?"suggestions.add":"suggestions.change"),c,{look:"filled",disabled:_})}
      </div>
    </section>`}nameField(){return o`<input
      class="name"
      maxlength="100"
      autocomplete="off"
      aria-label=${t("suggestions.name")}
      .value=${this.typed??this.suggestion.name}
      @input=${C=>this.typed=C.target.value}
    />`}reason(){let{watts:C=0,minutes:V=0,a_day:L=0,share:r=0}=this.suggestion.figures,M={maximumSignificantDigits:2};return z(`suggestions.reason.${this.suggestion.reason}`,"suggestions.reason.name",{power:C<1e3?`${j(C,M)} W`:`${j(C/1e3,M)} kW`,length:r1(V*O),often:L<1?t("suggestions.a_week",{count:Math.round(7*L)}):t("suggestions.a_day",{count:Math.round(L)}),share:O1(r)})}tickBox({id:C,name:V}){let L=this.unticked.filter(i=>i!==C),r=L.length===this.unticked.length;return o`<li>
      <label class="row"
        ><input type="checkbox" .checked=${r} @change=${()=>this.unticked=r?[...L,C]:L} />${V}</label
      >
    </li>`}days(){let{episodes:C,home:V}=this,L=C?t("suggestions.found",{count:C.length}):t("suggestions.drawing"),r=i=>{let a=V.clock.days(i,i),A=C?.filter(({start:p,end:s})=>s>=a.start&&p<a.end);return o`<span>${V.clock.dateAs(i,{weekday:"short"})}</span>
        <div class="track">${A?.map(p=>o`<i style=${Y(p,a)}></i>`)}</div>`},M=V.clock.today()-M7+1;return o`<figure aria-busy=${!C}>
      <div class="days secondary" aria-hidden="true">
        ${Array.from({length:M7},(i,a)=>r(M+a))}
        <div class="ticks">
          ${j4.map(i=>o`<span>${V.clock.tick(i*B)}</span>`)}
        </div>
      </div>
      <figcaption class="secondary small">
        ${C||!this.error?L:n}
      </figcaption>
    </figure>`}change(C,V,L){return A5(this,async()=>{await s2(),await this.home.read(C,V),E2(L),await N1()})}};i1.styles=[S,u`
      section {
        height: 100%;
        overflow-wrap: anywhere;
      }
      input.name {
        flex: none;
        font-size: var(--ha-font-size-l);
        font-weight: 500;
      }
      label {
        min-height: 32px;
      }
      label input[type="checkbox"] {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--primary-color);
      }
      figure {
        margin: 0;
      }
      .days {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 2px 6px;
        margin-bottom: 4px;
        font-size: 10px;
        line-height: 12px;
      }
      .track {
        position: relative;
        overflow: hidden;
        border-radius: 2px;
        background: var(--wash);
      }
      .track i {
        position: absolute;
        min-width: 2px;
        height: 100%;
        background: var(--primary-color);
      }
      .ticks {
        display: grid;
        grid-area: auto / 2;
        grid-template-columns: repeat(4, 1fr);
      }
      .buttons {
        justify-content: end;
        margin-top: auto;
      }
    `],d([x({attribute:!1})],i1.prototype,"home",2),d([x({attribute:!1})],i1.prototype,"suggestion",2),d([v()],i1.prototype,"busy",2),d([v()],i1.prototype,"unticked",2),d([v()],i1.prototype,"episodes",2),d([v()],i1.prototype,"error",2),d([v()],i1.prototype,"typed",2),i1=d([g("habitus-suggestion-card")],i1)});var a7,b1,n7=m(()=>{"use strict";b();E();s5();q();n1();F();X();P();D();o7();y();a7=12,b1=class extends h{constructor(){super(...arguments);this.busy=!1;this.shown=a7;this.feed=new $(this,1e3*B)}willUpdate(){let{activities:C,suggestions:V}=this.home.overview,L=[V,C.map(({id:r})=>r)];this.feed.ask(L,null,()=>this.home.read("suggestions"))}render(){let{value:C,error:V}=this.feed;if(!C){let i=[t("suggestions.looking"),t("suggestions.looking_text")];return V?w(V):L1(Y1,...i)}let L=C.suggestions.length-this.shown,r=[t("suggestions.none"),t("suggestions.none_text")],M=i=>o`<habitus-suggestion-card
        class="card"
        .home=${this.home}
        .suggestion=${i}
      ></habitus-suggestion-card>`;return o`<div class="stack" aria-busy=${this.busy}>
      ${w(this.error??V)}
      ${C.suggestions.length?n:L1(S0,...r)}
      <div class="cards">
        ${v2(C.suggestions.slice(0,this.shown),({id:i})=>i,M)}
      </div>
      <div class="row wrap">
        ${L>0?o`<button class="tonal" @click=${()=>this.shown+=a7}>${t("common.more",{count:L})}</button>`:n}
        ${R(this,t("suggestions.afresh"),()=>this.ask("suggestions",{afresh:!0}))}
        ${C.any_declined?R(this,t("suggestions.restore"),()=>this.ask("restore_suggestions")):n}
      </div>
      ${this.missing(C)}
    </div>`}missing({missing:C}){if(!C.length)return n;let V=({sensor:L,activities:r})=>{let M=`suggestions.sensor.${L}`;return o`<li>
        <p>${R2(M)?t(M):L}</p>
        <p class="secondary small">${K(r)}</p>
      </li>`};return o`<section class="card stack">
      <h2>${t("suggestions.missing")}</h2>
      <ul class="stack">
        ${C.map(V)}
      </ul>
    </section>`}ask(C,V){return A5(this,()=>this.home.read(C,V).then(()=>this.feed.refresh()))}};b1.styles=[S,u`
      .cards:not(:has(*)) {
        display: none;
      }
    `],d([x({attribute:!1})],b1.prototype,"home",2),d([v()],b1.prototype,"busy",2),d([v()],b1.prototype,"shown",2),d([v()],b1.prototype,"error",2),b1=d([g("habitus-suggestions-view")],b1)});var A7,d7=m(()=>{"use strict";A7=["handheld","covered","switch"]});function Z5({read_rate:e,rssi:H}){return e?a3(e)+(H===null?"":`, ${j(Math.round(H))} dBm`):t("tag.unheard")}function h5(e,H){return o`<select
    aria-label=${t("tags.kind")}
    @change=${C=>H(C.target.value)}
  >
    ${A7.map(C=>o`<option value=${C} .selected=${C===e}>
          ${t(`tags.kind.${C}`)}
        </option>`)}
  </select>`}var W4,y1,a3,D2=m(()=>{"use strict";b();d7();y();W4={minimumFractionDigits:1,maximumFractionDigits:1},y1=e=>`\u2026${e.slice(-6)}`,a3=e=>t("tags.read_rate",{rate:j(e,W4)})});var I4,U4,o1,s7=m(()=>{"use strict";b();E();x2();P();D();D2();y();I4=250,U4=150,o1=class extends h{constructor(){super(...arguments);this.busy=!1;this.elapsed=0;this.promptedAt=0}firstUpdated(){this.renderRoot.querySelector("dialog").showModal()}disconnectedCallback(){super.disconnectedCallback(),this.run?.abort()}render(){let{prompt:C,result:V}=this.news??{},r={title:t("tags.check.title",{name:this.object.name}),unsaved:!!this.news};return C?A1(this,r,this.prompt(C)):A1(this,r,o`${V?this.result(V):o`<p>${t("tags.check.intro")}</p>`}
        ${w(this.error)}
        <div class="row wrap buttons">
          ${V&&!this.links?this.button(t("tags.check.save"),this.save):n}
          ${this.button(t(V?"tags.check.again":"tags.check.start"),this.start,"filled")}
        </div>`)}button(C,V,L=""){let r=async M=>{this.busy||M.detail>1||([this.busy,this.error]=[!0,void 0],await V.call(this).catch(async i=>this.error=await V1(i)),this.busy=!1)};return o`<button class=${L} aria-disabled=${this.busy} @click=${r}>${C}</button>`}prompt({step:C,seconds:V,use:L,uses:r,total:M,remaining:i}){let{kind:a}=this.object,A=Math.min(this.elapsed,V),p=C==="leave"||C==="walk_past"?t(`tags.check.${C}`):t(`tags.check.${C??"rest"}.${a}`);return o`<div class="prompt ${C==="use"||C==="walk_past"?"act":""}">
        <p role="alert">${p}</p>
        <p class="figure" role="timer">${r1(Math.ceil(V-A))}</p>
      </div>
      <label class="progress">
        ${L?t("tags.check.use_of",{use:L,uses:r}):t("tags.check.stay")}
        <progress max=${M} .value=${M-i+A}></progress>
      </label>`}result(C){let{score:V,reason:L,outcomes:r,sensitivity:M,changed:i}=C,a=t(`tags.sensitivity.${M}`);return o`<div role="status">
        <p class="figure">${t("tags.check.score",{score:V})}</p>
        <p>${z(`tags.reason.${L}`,"tags.reason.missed")}</p>
        <p class="secondary">
          ${this.object.tags.length>1?t("tags.check.weakest",{epc:y1(C.weakest_tag)}):n}
          ${Z5(C)}
        </p>
      </div>
      <table>
        <tr>
          <th>${t("tags.sensitivity")}</th>
          <th>${t("tags.check.found")}</th>
          <th>${t("tags.check.false")}</th>
        </tr>
        ${r.map(A=>o`<tr class=${A.sensitivity===M?"chosen":""}>
              <td>${t(`tags.sensitivity.${A.sensitivity}`)}</td>
              <td>${j(A.found)} / ${j(A.asked)}</td>
              <td>${j(A.false)}</td>
            </tr>`)}
      </table>
      <p>${t(i?"tags.check.changed":"tags.check.kept",{level:a})}</p>
      ${this.links?this.saved(this.links):n}`}saved(C){let V=L=>L.replace(/^https?:\/\/[^/]+/,"");return o`<div class="row wrap">
      <p class="secondary">${t("tags.check.saved")}</p>
      ${Object.entries(C).map(([L,r])=>o`<a class="button" download href=${V(r)}>${L}</a>`)}
    </div>`}async start(){this.run?.abort();let{signal:C}=this.run=new AbortController,V=s=>C.aborted?s():C.addEventListener("abort",s),{connection:L}=this.home;[this.news,this.links]=[void 0,void 0];let r=await L.subscribeMessage(s=>C.aborted||this.hear(s),{type:"habitus/check",object:this.object.id},{resubscribe:!1}),M=!1,i=()=>{M=!0,this.news?.prompt&&this.fail("stopped")};L.addEventListener("ready",i),V(()=>L.removeEventListener("ready",i)),V(()=>M||r().catch(()=>{}));let a=setInterval(()=>this.tick(),I4);V(()=>clearInterval(a));let A=()=>document.hidden&&this.news?.prompt&&this.fail("hidden");document.addEventListener("visibilitychange",A,{signal:C});let p=await navigator.wakeLock?.request().catch(()=>{});V(()=>p?.release())}hear(C){if(C.failure)return this.fail(C.failure);[this.news,this.promptedAt,this.elapsed]=[C,performance.now(),0],navigator.vibrate?.(U4)}tick(){this.news?.prompt&&(this.elapsed=(performance.now()-this.promptedAt)/1e3)}fail(C){this.run?.abort(),this.news=void 0,this.error=z(`tags.failure.${C}`,"tags.failure.stopped")}async save(){let C={check:this.news.check};this.links=(await this.home.read("save_check",C)).links}};o1.styles=[S,v1,u`
      .buttons {
        justify-content: end;
      }
      .prompt {
        display: grid;
        align-content: center;
        gap: 8px;
        min-height: 200px;
        padding: 16px;
        border-radius: 12px;
        background: var(--wash);
        font-size: var(--ha-font-size-xl);
        text-align: center;
      }
      .prompt.act {
        background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
        color: var(--text-primary-color);
      }
      .figure {
        font-size: var(--ha-font-size-3xl, 28px);
        font-variant-numeric: tabular-nums;
      }
      table {
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 8px;
        text-align: start;
      }
      th {
        color: var(--secondary-text-color);
        font-weight: 400;
      }
      .chosen {
        background: var(--accent-wash);
      }
    `],d([x({attribute:!1})],o1.prototype,"home",2),d([x({attribute:!1})],o1.prototype,"object",2),d([v()],o1.prototype,"news",2),d([v()],o1.prototype,"error",2),d([v()],o1.prototype,"links",2),d([v()],o1.prototype,"busy",2),d([v()],o1.prototype,"elapsed",2),o1=d([g("habitus-tags-check-dialog")],o1)});var C1,n3=m(()=>{"use strict";b();E();X();P();D();D2();y();C1=class extends h{constructor(){super(...arguments);this.busy=!1;this.offered=!1}get engaged(){return!this.offered}async offer(){await this.updateComplete,this.field.focus(),this.offered=!this.field.value}render(){let C=()=>{this.offered=!1,this.field.value&&(this.kind??=this.guess)},V=()=>this.offered&&=this.shadowRoot.activeElement===this.field;return o`<form
        class="row"
        @submit=${this.submit}
        @focusout=${V}
        @pointerdown=${C}
        @input=${C}
        @keydown=${L=>L.key==="Escape"&&this.abandon()}
      >
        <input
          class="grow"
          required
          maxlength="100"
          autocomplete="off"
          enterkeyhint="done"
          placeholder=${t("tags.name")}
          aria-label=${t("tags.name_of",{epc:y1(this.epc)})}
          ?readonly=${this.busy}
          @input=${()=>this.namesake=void 0}
        />
        ${h5(this.kind??this.guess,L=>this.kind=L)}
        <button class="tonal" aria-disabled=${this.busy}>${t("tags.add")}</button>
      </form>
      ${this.namesake?this.offerToJoin(this.namesake):n} ${w(this.error)}`}offerToJoin(C){return o`<div class="caution row wrap" role="alert">
      <p>${t("tags.namesake",{name:C})}</p>
      <button class="tonal" aria-disabled=${this.busy} @click=${()=>this.add(!0)}>
        ${t("tags.join")}
      </button>
    </div>`}abandon(){[this.field.value,this.error,this.kind]=["",void 0,void 0],this.namesake=void 0,this.shadowRoot.activeElement?.blur()}submit(C){C.preventDefault(),this.add(!1)}async add(C){if(!this.busy){[this.busy,this.error]=[!0,void 0];try{let V={epc:this.epc,name:this.field.value,kind:this.kind??this.guess},{additions:L}=await this.home.read("add_tag",{...V,preview:!0});this.namesake=L.find(({exists:r})=>r)?.name,(C||!this.namesake)&&(await this.home.read("add_tag",V),this.namesake&&this.abandon(),await N1())}catch(V){this.error=await V1(V)}this.busy=!1}}};C1.styles=[S,u`
      :host {
        display: grid;
        gap: 8px;
      }
      .caution p {
        min-width: 0;
      }
      input {
        width: 0;
      }
      select {
        max-width: 32%;
        padding: 0 4px;
      }
    `],d([x({attribute:!1})],C1.prototype,"home",2),d([x({attribute:!1})],C1.prototype,"epc",2),d([x({attribute:!1})],C1.prototype,"guess",2),d([v()],C1.prototype,"kind",2),d([v()],C1.prototype,"busy",2),d([v()],C1.prototype,"error",2),d([v()],C1.prototype,"namesake",2),d([N("input")],C1.prototype,"field",2),C1=d([g("habitus-tags-name-form")],C1)});var G4,M1,p7=m(()=>{"use strict";b();E();l1();n1();x2();X();P();D();D2();y();G4=2e5,M1=class extends h{constructor(){super(...arguments);this.kind="handheld";this.busy=!1;this.text=""}firstUpdated(){this.renderRoot.querySelector("dialog").showModal(),this.box.focus()}render(){return A1(this,{title:t("tags.paste"),unsaved:this.text!==""},o`<p class="secondary">${t("tags.paste.help")}</p>
        <textarea
          rows=${this.preview?3:9}
          wrap="off"
          spellcheck="false"
          maxlength=${G4}
          aria-label=${t("tags.paste.list")}
          placeholder=${t("tags.paste.example")}
          ?readonly=${this.busy}
          @input=${()=>[this.text,this.preview]=[this.box.value,void 0]}
        ></textarea>
        ${this.preview?this.additions(this.preview):n} ${w(this.error)}
        ${this.added?this.outcome(this.added):n}
        <div class="row">
          ${h5(this.kind,C=>[this.kind,this.preview]=[C,void 0])}
          <span class="grow"></span>
          ${R(this,t(this.preview?.additions.length?"tags.add":"tags.paste.preview"),()=>this.send(),{look:"filled"})}
        </div>`)}additions({additions:C,known:V}){let L=({name:M,kind:i,epcs:a,exists:A})=>o`<tr>
        <td>
          ${M}
          ${A?o`<p class="secondary small">${t("tags.paste.exists")}</p>`:n}
        </td>
        <td>${t(`tags.kind.${i}`)}</td>
        <td>${a.map(p=>o`<div title=${p}>${y1(p)}</div>`)}</td>
      </tr>`,r=C.reduce((M,{epcs:i})=>M+i.length,0);return o`<p role="status">
        ${t("tags.paste.will_add",{count:r})}
        ${V?t("tags.paste.known",{count:V}):n}
      </p>
      <div class="additions" tabindex="0" ?hidden=${!r}>
        <table>
          <tr>
            <th>${t("tags.name")}</th>
            <th>${t("tags.kind")}</th>
            <th>${t("page.tags")}</th>
          </tr>
          ${C.map(L)}
        </table>
      </div>`}outcome({objects:C,tags:V}){return o`<p role="status">
      ${C?t("tags.paste.added",{count:C}):n}
      ${V>C||!C?t("tags.paste.named",{count:V}):n}
    </p>`}async send(){let C={text:this.text,kind:this.kind};[this.busy,this.error,this.added]=[!0,void 0,void 0];try{if(this.preview?.additions.length)[this.added]=await Promise.all([this.home.read("add_tags",C),s2()]),[this.box.value,this.text,this.preview]=["","",void 0],N1();else{let[V]=await Promise.all([this.home.read("add_tags",{...C,preview:!0}),s2()]);C.kind===this.kind&&(this.preview=V)}}catch(V){this.preview=void 0,this.error=`${await V1(V)} ${t("tags.paste.none")}`,this.selectLine(V)}this.busy=!1}selectLine(C){let V=C?.translation_placeholders;if(!V?.line)return;let[L,r]=[this.box.value.split(`
`),Number(V.line)-1],M=L.slice(0,r).reduce((i,a)=>i+a.length+1,0);this.box.focus(),this.box.setSelectionRange(M,M+L[r].length),this.box.scrollTop=this.box.scrollHeight*r/L.length-this.box.clientHeight/2}};M1.styles=[S,v1,u`
      .additions {
        max-height: 35vh;
        overflow-y: auto;
      }
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 8px 6px 0;
        border-bottom: 1px solid var(--divider-color);
        text-align: start;
        vertical-align: top;
        overflow-wrap: anywhere;
      }
      th {
        color: var(--secondary-text-color);
        font-weight: 400;
      }
      textarea {
        padding: 8px 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
        background: var(--surface);
        color: inherit;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `],d([x({attribute:!1})],M1.prototype,"home",2),d([v()],M1.prototype,"kind",2),d([v()],M1.prototype,"busy",2),d([v()],M1.prototype,"error",2),d([v()],M1.prototype,"text",2),d([v()],M1.prototype,"preview",2),d([v()],M1.prototype,"added",2),d([N("textarea")],M1.prototype,"box",2),M1=d([g("habitus-tags-paste-dialog")],M1)});function l7(e,H,C,V){let L=H.id===null?t("tags.new",{epc:y1(p1(H))}):H.name,r=H.tags.some(({state:M})=>M==="picked_up");return o`<section class="tag-row ${r?"in-hand":""}" aria-label=${L}>
    ${H.id===null?Q4(e,H):q4(e,H,V)}
    <div class="stack">${H.tags.map(M=>K4(M,C))}</div>
  </section>`}function Q4(e,H){return e.admin?o`<habitus-tags-name-form
    .home=${e}
    .epc=${p1(H)}
    .guess=${H.kind}
  ></habitus-tags-name-form>`:o`<h2 class="row secondary">${t("tags.unnamed")}</h2>`}function q4(e,H,C){let{name:V,entity_id:L,usage:r}=H;return o`<div class="row">
    <h2 class="row clip grow">
      <button class="text clip" @click=${d2(L)}>${V}</button>
    </h2>
    <span class="badge ${r==="in_use"?"good":""}"
      >${z(`usage.${r}`,"usage.unknown")}</span
    >
    ${e.admin?o`<button aria-label=${t("tags.check.title",{name:V})} @click=${()=>C(H)}>${t("tags.check")}</button>`:n}
  </div>`}function K4({epc:e,state:H,quality:C,trace:V,antennas:L},r){let M=V.map(([a,A])=>`M${-a} ${-A}h0`).join(""),i=L.reduce((a,{read_rate:A})=>a+A,0);return o`<div class="tag small">
    <svg
      class="trace"
      role="img"
      aria-label=${t("tags.trace",{seconds:A3})}
      preserveAspectRatio="none"
      viewBox="${-A3} ${-m7} ${A3} ${2*m7}"
    >
      <path d=${M||n} />
    </svg>
    <div class="facts row">
      <span class="grow clip">${z(`tag.${H}`,"tag.unheard")}</span>
      <span class="secondary">${a3(i)}</span>
      <meter
        aria-label=${t("tags.quality")}
        title=${t("tags.quality")}
        max="100"
        low="30"
        high="60"
        optimum="100"
        .value=${C}
      ></meter>
      <span class="secondary" title=${e}>${y1(e)}</span>
    </div>
    <ul class="antennas secondary">
      ${L.map(a=>J4(a,r))}
    </ul>
  </div>`}function J4(e,H){let C=t("tags.antenna",{antenna:e.port}),V=H.length>1?`${H[e.reader].name} \xB7 ${e.port}`:C;return o`<li class="row">
    <span class="clip" title=${V}>${V}</span>
    <span class=${e.read_rate?"heard":""}>${Z5(e)}</span>
  </li>`}var A3,m7,p1,v7,u7=m(()=>{"use strict";b();P();n3();D2();y();A3=10,m7=1.7,p1=e=>e.tags[0].epc;v7=u`
  .tag-row {
    display: grid;
    grid-template-columns: minmax(0, 400px) minmax(0, 1fr);
    align-items: start;
    gap: 8px 24px;
    padding: 12px 16px;
  }
  .tag-row + .tag-row {
    border-top: 1px solid var(--divider-color);
  }
  .tag-row > :first-child {
    min-height: 40px;
  }
  .in-hand {
    background: var(--accent-wash);
  }
  .tag {
    display: grid;
    grid-template-columns: 160px minmax(0, 1fr);
    gap: 2px 16px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .trace {
    grid-row: span 2;
    width: 100%;
    height: 42px;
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
  meter {
    flex: none;
    width: 40px;
  }
  .antennas {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
    gap: 2px 16px;
  }
  .heard {
    color: var(--primary-text-color);
  }
  @container (max-width: 900px) {
    .tag-row {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container (max-width: 520px) {
    .tag {
      grid-template-columns: 72px minmax(0, 1fr);
      column-gap: 12px;
    }
    .facts {
      grid-area: 1 / 1 / auto / span 2;
    }
    .trace {
      grid-row: auto;
      height: 40px;
    }
    .antennas {
      align-content: start;
    }
  }
`});var z2,Y4,x1,x7=m(()=>{"use strict";b();E();s5();q();X();P();D();s7();n3();p7();u7();y();z2=40,Y4=12,x1=class extends h{constructor(){super(...arguments);this.search="";this.offset=0;this.pasting=!1;this.feed=new $(this,400);this.rows=[];this.answered=new Map}willUpdate(){let C={search:this.search,offset:this.offset,limit:z2};this.feed.ask(C,null,()=>this.home.read("signals",C));let V=this.shadowRoot?.activeElement;this.focused=V instanceof C1?V:void 0,this.rows=this.arrange(this.feed.value?.objects??[])}arrange(C){let V=this.focused?.engaged?this.focused.epc:void 0,L=new Map(C.map(i=>[p1(i),i])),M=this.rows.slice(0,this.rows.findIndex(i=>p1(i)===V)+1).map(i=>L.get(p1(i))??i);for(let i of M)L.delete(p1(i));return[...M,...L.values()]}updated(){let C=this.focused?.isConnected?this.focused:void 0,V=this.shadowRoot.activeElement;if((C?C.engaged&&V===C:V?.matches("input"))||this.pasting||this.checking)return;let r=(this.feed.value?.objects??[]).filter(({id:i})=>i===null),M=r.find(i=>i.handled!==null);M&&M.handled!==this.answered.get(p1(M))?[...this.renderRoot.querySelectorAll("habitus-tags-name-form")].find(({epc:a})=>a===p1(M))?.offer():C&&!V&&C.offer(),this.answered=new Map(r.map(i=>[p1(i),i.handled]))}render(){let{value:C,error:V}=this.feed;if(!C)return w(V);if(!C.readers.length)return L1(L5,t("tags.no_reader"),t("tags.no_reader_text"),_2(this.home,t("tags.add_reader")));let{readers:L,total:r,crowded:M}=C;return o`<div class="stack">
        ${w(V)}
        <ul class="card stack">
          ${L.map(i=>this.reader(i))}
        </ul>
        ${this.home.admin?this.tools():n}
        ${r>Y4||this.search||this.offset?this.finder(r):n}
        ${this.rows.length?this.list(L):n}
        ${r||this.search?n:L1(L5,t("tags.none"),t("tags.none_text"))}
        ${this.rows.length?o`<p class="secondary">${t("tags.legend")}</p>`:n}
        ${M?o`<p class="caution">${t("tags.crowded")}</p>`:n}
      </div>
      ${this.dialogs()}`}reader({name:C,connected:V,problem:L,reports_phase:r,unplugged:M}){let i=z(`tags.problem.${L??"connecting"}`,"tags.problem.connection_lost"),a=A=>o`<span class="badge warning">${A}</span>`;return o`<li class="row wrap">
      ${T(L5)}<span class="clip grow">${C}</span>
      ${r===!1?a(t("tags.no_phase")):n}
      ${M.map(A=>a(t("tags.unplugged",{antenna:A})))}
      ${V?o`<span class="badge good">${t("tags.connected")}</span>`:a(t("tags.disconnected"))}
      ${V?n:o`<p class="secondary cause">${i}</p>`}
    </li>`}tools(){return o`<div class="row wrap">
      <p class="secondary how">${t("tags.how")}</p>
      <button class="tonal" @click=${()=>this.pasting=!0}>
        ${T(x0)}${t("tags.paste")}
      </button>
    </div>`}finder(C){let{offset:V}=this,L=r=>[this.search,this.offset]=[r.target.value,0];return o`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder=${t("tags.find")}
        aria-label=${t("tags.find")}
        @input=${L}
      />
      <span class="secondary"
        >${t("tags.page",{first:Math.min(V+1,C),last:Math.min(V+z2,C),total:C})}</span
      >
      ${I(_1,t("tags.previous"),()=>this.offset-=z2,!V)}
      ${I(E1,t("tags.next"),()=>this.offset+=z2,V+z2>=C)}
    </div>`}list(C){let V=L=>this.checking=L;return o`<div class="card list">
      ${v2(this.rows,p1,L=>l7(this.home,L,C,V))}
    </div>`}dialogs(){let C=()=>[this.pasting,this.checking]=[!1,void 0];return this.pasting?o`<habitus-tags-paste-dialog
        .home=${this.home}
        @closed=${C}
      ></habitus-tags-paste-dialog>`:this.checking?o`<habitus-tags-check-dialog
      .home=${this.home}
      .object=${this.checking}
      @closed=${C}
    ></habitus-tags-check-dialog>`:n}};x1.styles=[S,v7,u`
      .how {
        flex: 1 1 300px;
      }
      .cause {
        flex-basis: 100%;
      }
      .list {
        container-type: inline-size;
        padding: 0;
        overflow: hidden;
      }
    `],d([x({attribute:!1})],x1.prototype,"home",2),d([v()],x1.prototype,"search",2),d([v()],x1.prototype,"offset",2),d([v()],x1.prototype,"pasting",2),d([v()],x1.prototype,"checking",2),x1=d([g("habitus-tags-view")],x1)});var w1,d3=m(()=>{"use strict";b();E();p5();F();P();D();y();w1=class extends h{constructor(){super(...arguments);this.heading="";this.day=0;this.latest=0}willUpdate(C){C.has("day")&&(this.typed=void 0)}render(){return o`<input
        type="date"
        aria-label=${t("timeline.date")}
        min=${$2}
        max=${e1(this.latest)}
        .value=${u2(this.typed??e1(this.day))}
        @input=${this.pick}
        @blur=${()=>this.typed=void 0}
        @click=${C=>C.target.showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`}pick(C){this.typed=C.target.value;let V=f1(this.typed);V!==void 0&&V<=this.latest&&J(this,"picked",V)}};w1.styles=[S,u`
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
    `],d([x()],w1.prototype,"heading",2),d([x({type:Number})],w1.prototype,"day",2),d([x({type:Number})],w1.prototype,"latest",2),d([v()],w1.prototype,"typed",2),w1=d([g("habitus-date-field")],w1)});var X4,s3,c7=m(()=>{S1();P2();X4={},s3=$1(class extends m1{constructor(){super(...arguments),this.ot=X4}render(e,H){return H()}update(e,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return W}else if(this.ot===H)return W;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var Z7=m(()=>{c7()});var h7,S7=m(()=>{"use strict";b();h7=u`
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
`});function N2(e,H){let C=Math.abs(e)<100?{maximumSignificantDigits:3}:{maximumFractionDigits:0};return[j(e,C),H].filter(Boolean).join("\xA0")}function g7({above:e,below:H,typed:C,found:V,unit:L}){let r=a=>a===null?"":N2(a,L);if((e??H??V?.rise??null)===null)return t("reading.not_found");let M=H===null?"above":e===null?"below":"between",i=[V?.standby!=null&&t("reading.standby",{value:r(V.standby)}),(e??H)!==null&&t(`reading.${M}`,{above:r(e),below:r(H)}),V?.rise!=null&&t("reading.rise",{value:r(V.rise)}),V&&t("reading.uses",{count:V.uses,days:t("reading.days",{count:V.days})})].filter(Boolean);return t(C?"reading.typed":"reading.found",{facts:i.join(", ")})}function f7(e,H,C,V){let{points:L,unit:r}=e,M=L.map(([,Q])=>Q).filter(Q=>Q!==null);if(!M.length)return o`<p class="reading secondary">${t("reading.none")}</p>`;let i=[e.above,e.below].filter(Q=>Q!==null),[a,A]=[Math.min(...M),Math.max(...M)],[p,s]=[Math.min(a,...i),Math.max(A,...i)],l=i.length&&s-p>C9*(i[0]-p)?.5:1,c=Q=>100-100*((Q-p)/(s-p)||0)**l,f=L.map(([Q,f3],k5)=>{if(f3===null)return"";let t4=U(L[k5+1]?.[0]??C,H);return`${k5>0&&L[k5-1][1]!==null?"V":`M${U(Q,H)} `}${c(f3)}H${t4}`}),[_,k]=[N2(a,r),N2(A,r)],a1=Q=>o`<span style="top: ${c(Q)}%">${N2(Q,r)}</span>`;return o`<div
    class="reading small"
    role="img"
    aria-label=${t("reading.chart",{lowest:_,highest:k})}
  >
    ${V?o`<i style=${Y(V,H)}></i>`:n}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${f.join("")} /></svg>
    <div class="scale">${[...new Set([p,s])].map(a1)}</div>
    ${i.map(Q=>o`<div class="limit" style="top: ${c(Q)}%"><span>${N2(Q,r)}</span></div>`)}
  </div>`}var C9,O7,b7=m(()=>{"use strict";b();P();y();C9=5;O7=u`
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
`});function y7({kind:e,causes:H,seconds:C}){let V=H.map(M=>e==="person"?M.name:s1(M)),L={causes:K(V),duration:r1(C??0)},r=e==="rival"&&!H.length;return z(`hold.${r?"other":e}`,"hold.other",L)}var w7=m(()=>{"use strict";j1();y()});var H9,c1,k7=m(()=>{"use strict";b();E();q();F();x2();X();P();b7();D();j1();c5();w7();y();H9=2*Z,c1=class extends h{constructor(){super(...arguments);this.moment=0;this.wholeDay=!1;this.around=new $(this,3e4);this.reading=new $(this,6e4);this.holds=new $(this,6e4);this.uses=[]}willUpdate(C){C.has("pointed")&&(this.moment=this.pointed.moment);let{home:V,moment:L,lane:r}=this,M=V.clock.dayOf(L),[i,a]=[V.clock.days(M,M),V.clock.days(M-1,M+1)];this.around.ask(a,null,()=>V.read("timeline",a));let A=this.around.value;this.uses=A&&r?l5(r,A.start):[],this.use=H2(this.uses.filter(({start:f,end:_})=>f<i.end&&_>=i.start),({start:f,end:_})=>Math.max(f-L,L-_));let p=this.use&&!this.wholeDay&&V2(this.use);if(this.view=p&&p.end-p.start<=H9?p:i,!A)return;let s=this.pointed.object.id,l={object:s,...this.view};this.pointed.object.numeric&&this.reading.ask(l,null,()=>V.read("reading",l));let c={object:s,at:this.at};this.use&&this.holds.ask(c,null,()=>V.read("why_not",c))}firstUpdated(){this.dialog.showModal()}get at(){let{moment:C,use:{start:V,end:L}={start:C,end:C}}=this;return V<=C&&C<L?C:(V+L)/2}get lane(){return this.around.value?.objects.find(({id:C})=>C===this.pointed.object.id)}render(){let{home:C,use:V,view:L,lane:r}=this,[M,i]=[this.around.value,this.reading.value],a={title:this.pointed.object.name,subtitle:V?`${C.clock.datedRange(V)} \xB7 ${A2(V)}`:C.clock.date(C.clock.dayOf(this.moment))},{numeric:A}=this.pointed.object;return A1(this,a,o`${i?o`<p>${g7(i)}</p>`:n}
        <div class="plot ${A?"numeric":""}" aria-busy=${A&&!this.reading.current}>
          ${Z2(C.clock,L)}
          ${i&&this.reading.current?f7(i,L,M.now,V):A?o`<div class="reading"></div>`:n}
          ${r?M3(r,M.start,L,V):n}
        </div>
        <div class="stack outcomes" aria-live="polite">
          ${V?this.outcomes(V):M?o`<p>${t("use.none")}</p>`:n}
        </div>
        ${w(this.around.error??this.reading.error??this.holds.error)} ${this.stepper()}`)}outcomes(C){let{activities:V}=this.pointed.object,L=this.holds.current?this.holds.value:void 0,r=this.around.value.episodes.filter(({activity:i,start:a,end:A})=>V.includes(i)&&a<=C.end+1&&A>=C.start-1);if(L&&!L.length&&!r.length)return o`<p>${t("use.unclaimed")}</p>`;let M=i=>r.some(({activity:a})=>a===i.activity);return[r.map(i=>this.partOf(i)),L?.map(i=>this.heldBack(i,C,M(i)))]}partOf(C){let V=this.home.activity(C.activity)?.name??"";return o`<div class="row" style=${this.home.tint(C.activity)}>
      <span class="dot"></span>
      <button class="text clip" @click=${()=>this.draft({...C,episode:C})}>
        ${t("use.part_of",{activity:V})}
        <span class="secondary">${this.home.clock.range(C)}</span>
      </button>
    </div>`}heldBack(C,V,L){let{home:r}=this,M=r.activity(C.activity)?.name;if(!M)return n;if(C.kind==="condition")return o`<p>${t("hold.condition",{activity:M})}</p>`;let i=C.kind==="undecided",a=()=>this.draft({activity:C.activity,start:Math.min(V.start,V.end-O),end:V.end});return o`<div class="row hold" style=${r.tint(C.activity)}>
      <span class="dot"></span>
      <div class="grow">
        <h3>
          ${t(L?"use.why_not_at":"use.why_not",{activity:M,time:r.clock.time(this.at)})}
        </h3>
        <p>${y7(C)}</p>
      </div>
      ${r.admin&&!i?I(F1,t("use.add",{activity:M}),a):n}
    </div>`}stepper(){let{uses:C,use:V,moment:L}=this,r=C.findLast(({start:a})=>a<(V?.start??L)),M=C.find(({start:a})=>a>(V?.start??L)),i=(a,A,p)=>o`<button
        class="round"
        aria-label=${A}
        title=${A}
        aria-disabled=${!p}
        @click=${()=>p&&(this.moment=(p.start+p.end)/2)}
      >
        ${T(a)}
      </button>`;return o`<footer class="row">
      ${i(_1,t("use.previous"),r)}
      ${V?o`<button class=${this.wholeDay?"tonal":""} aria-pressed=${this.wholeDay} @click=${()=>this.wholeDay=!this.wholeDay}>${t("use.whole_day")}</button>`:n}
      ${i(E1,t("use.next"),M)}
    </footer>`}draft(C){this.dialog.close(),J(this,"drafted",C)}};c1.styles=[S,u1,h2,O7,v1,u`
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
    `],d([x({attribute:!1})],c1.prototype,"home",2),d([x({attribute:!1})],c1.prototype,"pointed",2),d([v()],c1.prototype,"moment",2),d([v()],c1.prototype,"wholeDay",2),d([N("dialog")],c1.prototype,"dialog",2),c1=d([g("habitus-object-dialog")],c1)});var V9,L9,e9,H1,p3=m(()=>{"use strict";b();E();Z7();t3();F();i3();S7();k7();P();D();j1();y();V9=4,L9=16,e9=8,H1=class extends h{constructor(){super(...arguments);this.activities=[];this.zoom=1;this.drawable=!1;this.width=0;this.resizes=new ResizeObserver(([{contentRect:C}])=>requestAnimationFrame(()=>this.width=C.width));this.middle=.5}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}open(C){this.draft=C}get labelWidth(){return Math.round(D1(this.width*.36,96,150))}get trackWidth(){return Math.floor(this.width-this.labelWidth)*this.zoom}willUpdate(C){if(!C.has("zoom")||!this.scroller)return;let[V,{now:L,end:r}]=[C.get("zoom"),this.timeline],M=this.scroller.scrollLeft/(this.trackWidth/this.zoom)/V,i=U(L,this.timeline)/100,a=L<r&&M<=i&&i<=M+1/V;this.middle=a?i:M+.5/V}updated(C){!C.has("zoom")||!this.scroller||(this.scroller.scrollLeft=this.trackWidth*(this.middle-.5/this.zoom))}render(){if(!this.width)return n;let{home:C,timeline:V,trackWidth:L}=this,r=u5(C.clock,V,L),M=i=>o`<div class="lane ruler">
        <h3 class="label">${i}</h3>
        ${c2(r,V)}
      </div>`;return o`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${L}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${r.map(({moment:i,midnight:a})=>o`<i class=${a?"midnight":"line"} style="left: ${U(i,V)}%"></i>`)}
            ${V.now<V.end?o`<i class="future" style=${Y({...V,start:V.now},V)}></i>`:n}
          </div>
          ${M("")} ${this.modes()}
          ${this.activities.map(i=>this.activityLane(i))}
          ${s3([V,L,C.clock],()=>this.objectLanes(M))}
        </div>
      </div>
      ${this.draft?o`<habitus-episode-dialog .home=${C} .draft=${this.draft} @closed=${()=>this.draft=void 0}></habitus-episode-dialog>`:n}
      ${this.pointed?o`<habitus-object-dialog .home=${C} .pointed=${this.pointed} @drafted=${({detail:i})=>this.open(i)} @closed=${()=>this.pointed=void 0}></habitus-object-dialog>`:n}`}modes(){let{timeline:C,home:V}=this,L=C.modes.filter(({start:r,end:M})=>M-r>5*O);return L.length?o`<div class="lane object">
      <span class="label clip">${t("lanes.not_counted")}</span>
      <div class="track">
        ${L.map(r=>{let M=z(`mode.${r.mode}`,"lanes.not_counted"),i=`${M}, ${V.clock.datedRange(r)}`;return o`<i
            class="mode"
            role="img"
            aria-label=${i}
            title=${i}
            style=${Y(r,C)}
            ><span>${M}</span></i
          >`})}
      </div>
    </div>`:n}activityLane({id:C,name:V}){let{timeline:L,drag:r,home:M}=this,i=r?.activity===C&&this.dragged(r),a=()=>L.episodes.filter(({activity:A})=>A===C).map((A,p)=>this.episode(A,V,p));return o`<div class="lane activity" role="group" aria-label=${V} style=${M.tint(C)}>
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
        ${s3([L,C,V,M.clock,this.trackWidth],a)}
        ${i?o`<i class="ghost" style=${Y(i,L)}><span>${M.clock.range(i)}</span></i>`:n}
      </div>
    </div>`}episode(C,V,L){let[{clock:r},{start:M,end:i}]=[this.home,this.timeline],a=[V,C2(C),i-M>Z+B&&r.date(r.dayOf(C.start)),r.range(C),C.in_progress?t("lanes.in_progress"):C.confirmed&&t("lanes.confirmed")].filter(Boolean).join(", ");return o`<button
      class="episode ${C.confirmed?t("lanes.confirmed"):""} ${C.in_progress?"open":""}"
      style=${Y(C,this.timeline)}
      aria-label=${a}
      title=${a}
      tabindex=${L?-1:0}
      @click=${()=>this.open({...C,episode:C})}
    >
      ${this.who(C)}
    </button>`}who(C){let V=C2(C);if(!V)return n;let r=(U(C.end,this.timeline)-U(C.start,this.timeline))/100*this.trackWidth/e9-1;return r<1?n:o`<span class="who">${r>=V.length?V:[...V][0]}</span>`}objectLanes(C){let{timeline:V}=this,L=new Set(this.activities.map(({id:p})=>p)),r=L.size===this.home.overview.activities.length,M=V.objects.filter(({activities:p})=>r||p.some(s=>L.has(s))),i=M.filter(({circumstance:p})=>!p),a=M.filter(({circumstance:p})=>p),A=(p,s)=>s.length?[C(p),s.map((l,c)=>this.objectLane(l,c))]:n;return[A(t("common.objects"),i),A(t("lanes.conditions"),a)]}objectLane(C,V){let[L,{timeline:r}]=[s1(C),this],M=v5(C,r.start,r);if(C.circumstance)return o`<div class="lane object">
        <span class="label" title=${L}><span class="clip">${L}</span></span
        >${M}
      </div>`;let i=A=>this.pointed={object:C,moment:Math.min(A,r.end-1)},a=r.start+(C.uses.at(-1)??r.now-r.start);return o`<div class="lane object">
      <span class="label" title=${L}>
        <button class="text clip name" tabindex=${V?-1:0} @click=${()=>i(a)}>
          ${L}
        </button>
      </span>
      <div class="track pointable" @click=${A=>i(this.momentAt(A))}>
        ${M}
      </div>
    </div>`}step(C){let V=C.target,L=[...this.renderRoot.querySelectorAll(".track:has(.episode), .label:has(.name)")],r=L.indexOf(V.parentElement),M=s=>[...L[s]?.querySelectorAll("button")??[]],i=s=>Math.abs(s.offsetLeft-V.offsetLeft),a=s=>H2(M(s),i),A=M(r),p={ArrowLeft:A[A.indexOf(V)-1],ArrowRight:A[A.indexOf(V)+1],ArrowUp:a(r-1),ArrowDown:a(r+1),Home:A[0],End:A.at(-1)};r<0||!(C.key in p)||C.altKey||(C.preventDefault(),p[C.key]?.focus())}pressNearest({target:C,currentTarget:V,clientX:L}){if(C!==V||this.draft)return;let r=i=>{let{left:a,right:A}=i.getBoundingClientRect();return Math.max(a-L,L-A)},M=H2([...C.querySelectorAll("button")],r);M&&r(M)<=L9&&M.click()}momentAt(C){let{left:V,width:L}=C.currentTarget.getBoundingClientRect(),{start:r,end:M,now:i}=this.timeline,a=r+(C.clientX-V)/L*(M-r);return D1(Math.round(a/O)*O,r,Math.min(M,i))}dragged({from:C,to:V}){return{start:Math.min(C,V),end:Math.max(C,V)}}grab(C,V){!this.drawable||C.button||C.target!==C.currentTarget||(C.target.setPointerCapture(C.pointerId),this.drag={activity:V,from:this.momentAt(C),to:this.momentAt(C)})}pull(C){this.drag&&(this.drag={...this.drag,to:this.momentAt(C)})}release(){if(!this.drag)return;let[C,{start:V,end:L}]=[this.dragged(this.drag),this.timeline];(C.end-C.start)/(L-V)*this.trackWidth>=V9&&this.open({activity:this.drag.activity,...C}),this.drag=void 0}};H1.styles=[S,u1,h7],d([x({attribute:!1})],H1.prototype,"home",2),d([x({attribute:!1})],H1.prototype,"timeline",2),d([x({attribute:!1})],H1.prototype,"activities",2),d([x({type:Number,reflect:!0})],H1.prototype,"zoom",2),d([x({type:Boolean})],H1.prototype,"drawable",2),d([v()],H1.prototype,"width",2),d([v()],H1.prototype,"drag",2),d([v()],H1.prototype,"draft",2),d([v()],H1.prototype,"pointed",2),d([N(".scroller")],H1.prototype,"scroller",2),H1=d([g("habitus-lanes")],H1)});var r9,k1,B7=m(()=>{"use strict";b();E();q();l1();n1();x2();P();D();y();r9=["away","unusual","usual"],k1=class extends h{constructor(){super(...arguments);this.day=0;this.actions=new G(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}render(){let C=t("mark.title",{date:this.home.clock.date(this.day)}),V=r=>o`<div class="row">
        ${R(this.actions,t(`mark.as.${r}`),()=>this.mark(r),{look:"tonal"})}
        <span class="secondary">${t(`mark.means.${r}`)}</span>
      </div>`,L=o`<p>${t("mark.text")}</p>
      ${r9.map(V)} ${w(this.refusal)}`;return o`<button @click=${this.open}>
        ${T(A0)}${t("mark.open")}
      </button>
      ${A1(this,{title:C},L)}`}open(){this.refusal=void 0,this.dialog.showModal()}async mark(C){await this.actions.markDay(this.day,C)&&this.dialog.close()}};k1.styles=[S,v1,u`
      .tonal {
        min-width: 132px;
      }
    `],d([x({attribute:!1})],k1.prototype,"home",2),d([x({type:Number})],k1.prototype,"day",2),d([v()],k1.prototype,"refusal",2),d([N("dialog")],k1.prototype,"dialog",2),k1=d([g("habitus-mark-day")],k1)});function T7({corrections:e,start:H}){let C=e.filter(V=>V.kind==="review"&&V.start<=H);return Math.max(...C.map(({end:V})=>V))}var t9,M9,B1,P7=m(()=>{"use strict";b();E();q();l1();n1();F();d3();X();p3();B7();P();D();y();t9=16,M9=5;B1=class extends h{constructor(){super(...arguments);this.zoom=1;this.current=!1;this.feed=new $(this,3e4);this.actions=new G(this)}get today(){return this.home.clock.today()}get last(){return Math.min(this.period.last??this.today,this.today)}get length(){return this.period.length}willUpdate(){let C=this.home.clock.days(this.last-this.length+1,this.last),V=this.feed.value;this.current=V?.start===C.start&&V.end===C.end,this.feed.ask(C,this.home,()=>this.home.read("timeline",C))}render(){let{home:C,zoom:V,feed:L}=this,r=L.value;return o`<div class="stack" aria-busy=${!this.current}>
      <div class="row wrap toolbar">
        ${this.navigation()}${r&&this.current?this.partlyConfirmed(r):n}${this.scale()}
      </div>
      ${w(L.error)}
      ${r?o`<habitus-lanes
                .home=${C}
                .timeline=${r}
                .activities=${C.overview.activities}
                .zoom=${V}
                .drawable=${C.admin}
              ></habitus-lanes>
              <div class="row wrap toolbar footer">
                <p class="secondary small">${this.hint(r)}</p>
                ${C.admin?this.corrections(r):n}
              </div>`:n}
    </div>`}go(C,V=this.length){V!==this.length&&(this.zoom=1);let L={last:C<this.today?C:void 0,length:V};J(this,"period-chosen",L)}navigation(){let[{last:C,length:V},{clock:L}]=[this,this.home],r=V===1?"day":"week";return o`<div class="row navigation">
      ${I(_1,t(`timeline.previous.${r}`),()=>this.go(C-V))}
      <habitus-date-field
        .heading=${V===1?L.date(C):L.dateRange(C-V+1,C)}
        .day=${C}
        .latest=${this.today}
        @picked=${({detail:M})=>this.go(M)}
      ></habitus-date-field>
      ${I(E1,t(`timeline.next.${r}`),()=>this.go(C+V),C>=this.today)}
      <button ?disabled=${C>=this.today} @click=${()=>this.go(this.today)}>
        ${t("timeline.today")}
      </button>
    </div>`}scale(){let C=(V,L)=>o`<button
        class=${this.length===V?"tonal":""}
        aria-pressed=${this.length===V}
        @click=${()=>this.go(this.last,V)}
      >
        ${L}
      </button>`;return o`<div class="row scale">
      ${C(1,t("timeline.day"))}${C(7,t("timeline.week"))}<span class="grow"></span>
      ${I(f0,t("timeline.zoom_out"),()=>this.zoom/=2,this.zoom===1)}
      ${I(O0,t("timeline.zoom_in"),()=>this.zoom*=2,this.zoom===t9)}
    </div>`}hint({episodes:C,objects:V}){if(!C.length&&V.every(({uses:r,circumstance:M})=>M||!r.length))return t("timeline.no_use");let L=t(C.length?"timeline.hint_select":"timeline.no_episodes");return this.home.admin?`${L} ${t("timeline.hint_drag")}`:L}corrections(C){let{corrections:V,start:L,end:r,now:M}=C,i=V.at(-1),a=()=>{let A=Math.floor((M<r?M:r-Z/2)/O)*O;this.lanes.open({activity:this.home.overview.activities[0].id,start:A-B,end:A,view:{start:Math.min(L,A-B),end:M<r?A:r}})};return o`<div class="row edits">
      <div class="row">
        ${i?this.undoButton(i):n}
        <button @click=${a}>${T(F1)}${t("timeline.add")}</button>
      </div>
      ${this.length===1?this.dayControls(C):n}
    </div>`}undoButton({id:C,kind:V,start:L}){let M={title:z(`undo.${V}`,"undo.other",{time:this.home.clock.recent(L)}),disabled:!this.current};return R(this.actions,[T(T0),t("common.undo")],()=>this.actions.undo(C),M)}dayControls(C){let V=T7(C),L=V>=C.end,r=R(this.actions,[T(s0),L?t("done.day_confirmed"):t("timeline.confirm_day")],()=>this.actions.confirmDay(this.last),{look:"tonal",title:t("timeline.confirm_day_means"),disabled:L||!this.current||C.now-V<M9});return o`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${r}
    </div>`}partlyConfirmed(C){let V=T7(C);return this.length>1||V<=C.start||V>=C.end?n:o`<span class="badge good"
      >${t("timeline.confirmed_until",{time:this.home.clock.time(V)})}</span
    >`}};B1.styles=[S,u`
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
    `],d([x({attribute:!1})],B1.prototype,"home",2),d([x({attribute:!1})],B1.prototype,"period",2),d([v()],B1.prototype,"zoom",2),d([N("habitus-lanes")],B1.prototype,"lanes",2),B1=d([g("habitus-timeline-view")],B1)});function e2(e){return Date.parse(e)/1e3}var m3=m(()=>{"use strict"});var $7,i9,o9,a9,S5,R7,_7=m(()=>{"use strict";b();F();P();m3();y();$7={start:0,end:Z},i9=[0,6,12,18],o9=.5,a9=["not_begun","stopped","forgotten"],S5=class{constructor(H,C){this.account=H;this.clock=C;this.midnight=f1(H.date)*Z,this.isToday=H.date===H.today,this.gaps=H.unseen.filter(({cause:V})=>a9.includes(V))}draw(H){return H.length?o`<div class="chart">
      ${H.map((C,V)=>o`${C.group&&C.group!==H[V-1]?.group?o`<h3>${C.group}</h3>`:n}${this.strip(C)}`)}
      <div class="hours secondary" aria-hidden="true">
        ${i9.map(C=>o`<span>${this.clock.tick(C*B)}</span>`)}
      </div>
      ${this.key(H)}
    </div>`:n}strip(H){let C=L=>r=>o`<i class=${L} style=${Y(this.span(r),$7)}></i>`,V=U(this.onTheClock(this.account.now),$7);return o`<div>
      <div class="row caption">
        <span class="grow">${H.name}</span>
        <span class="secondary">${this.latest(H)}</span>
      </div>
      <div class="strip" role="img" aria-label=${this.spoken(H)}>
        ${H.usual_hours.map(L=>o`<i class="usual" style="opacity: ${L}"></i>`)}
        ${[...this.gaps,...H.faults].map(C("unseen"))} ${H.seen.map(C("seen"))}
        ${this.isToday?o`<i class="now" style="left: ${V}%"></i>`:n}
      </div>
    </div>`}key(H){let C={seen:!0,usual:H.some(({usual_hours:L})=>L.some(Boolean)),unseen:this.gaps.length>0||H.some(({faults:L})=>L.length),now:this.isToday},V=Object.keys(C).filter(L=>C[L]);return o`<ul class="row wrap key secondary" aria-hidden="true">
      ${V.map(L=>o`<li class="row"><i class=${L}></i>${t(`today.key.${L}`)}</li>`)}
    </ul>`}onTheClock(H){return D1(this.clock.wall(H)-this.midnight,0,Z)}span({start:H,end:C}){let V=this.onTheClock(e2(H)),L=this.onTheClock(C?e2(C):this.account.now);return{start:V,end:Math.max(V,L)}}latest({seen:H,faults:C,isMovement:V}){let L=H.at(-1);if(!L&&C.some(({end:i})=>!i))return t("today.not_working");if(!L)return t("today.not_seen");if(V)return this.lastMovement(L);let r=e2(L.start);if(!L.end)return t("today.since",{time:this.clock.time(r)});let M=this.clock.range({start:r,end:e2(L.end)});return H.length>1?t("today.last_stretch",{times:M}):M}lastMovement(H){let{end:C}=this.span(H);return C===Z?t("today.until_midnight"):this.onTheClock(this.account.now)-C<1?t("today.ongoing"):t("today.last",{time:this.clock.timeOfDay(C)})}spoken({name:H,text:C,seen:V,usual_hours:L}){let r=L.flatMap((i,a)=>i>=o9?[a]:[]),M=C??`${H}: ${this.hourRanges(this.hoursOf(V))||t("today.not_seen")}.`;return r.length?`${M} ${t("today.usual_hours",{hours:this.hourRanges(r)})}`:M}hoursOf(H){let C=H.map(V=>this.span(V));return[...Array(Z/B).keys()].filter(V=>C.some(({start:L,end:r})=>L<(V+1)*B&&r>=V*B))}hourRanges(H){let C=H.filter(r=>!H.includes(r-1)),V=H.filter(r=>!H.includes(r+1)),L=r=>this.clock.tick(r*B);return K(C.map((r,M)=>`${L(r)} \u2013 ${L(V[M]+1)}`))}},R7=u`
  .chart {
    display: grid;
    gap: 8px;
    font-size: var(--ha-font-size-m);
  }
  .chart h3 {
    margin-top: 6px;
    color: inherit;
    font-size: var(--ha-font-size-l);
  }
  .caption {
    align-items: baseline;
  }
  .caption .secondary {
    flex: none;
  }
  .strip {
    position: relative;
    display: flex;
    height: 20px;
    /* A line at each labelled hour. */
    background: linear-gradient(to right, var(--divider-color) 1px, transparent 0) 0 0 / 25% 100%;
    box-shadow: inset 0 0 0 1px var(--divider-color);
    direction: ltr;
  }
  i {
    forced-color-adjust: none;
  }
  .strip .usual {
    flex: 1;
  }
  .strip :not(.usual) {
    position: absolute;
    inset-block: 0;
  }
  .strip .seen {
    inset-block: 4px;
    min-width: 3px;
  }
  .strip .now {
    inset-block: -2px;
  }
  .usual {
    background: color-mix(in srgb, var(--primary-text-color) 18%, transparent);
  }
  .seen {
    border-radius: 2px;
    background: var(--accent-text);
  }
  .unseen {
    background: repeating-linear-gradient(135deg, var(--warning-color) 0 2px, transparent 0 6px);
  }
  .now {
    width: 2px;
    background: var(--primary-text-color);
  }
  .hours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: -6px;
    font-size: var(--ha-font-size-s);
    direction: ltr;
  }
  .hours span {
    justify-self: start;
  }
  .hours span + span {
    translate: -50%;
  }
  .key {
    gap: 2px 14px;
    font-size: var(--ha-font-size-s);
  }
  .key li {
    gap: 6px;
  }
  .key i {
    height: 14px;
  }
  .key i:not(.now) {
    width: 14px;
  }
  .key .seen {
    height: 8px;
  }
`});var n9,A9,d9,g5,E7=m(()=>{"use strict";F();X();n9=3e4,A9=3e3,d9=75e3,g5=class{constructor(H){this.host=H;this.lost=!1;this.trustedUntil=0;this.redraw=()=>this.host.requestUpdate();this.lose=()=>{this.lost=!0,this.redraw()};this.feed=new $(H,n9,A9),H.addController(this)}get last(){return this.feed.value}get trusted(){return this.failed||Date.now()>=this.trustedUntil?void 0:this.last}get error(){return this.feed.error}get failed(){return this.lost||this.error!==void 0}get current(){return this.feed.current}hostConnected(){this.host.home.connection.addEventListener("disconnected",this.lose),document.addEventListener("visibilitychange",this.redraw),this.watchExpiry()}hostDisconnected(){this.host.home.connection.removeEventListener("disconnected",this.lose),document.removeEventListener("visibilitychange",this.redraw),clearTimeout(this.expiry)}ask(H){let{home:C}=this.host,L={date:H===void 0?void 0:e1(H),language:C.clock.locale.language};this.feed.ask(L,C,async()=>{let r=await C.read("day",L);return[this.lost,this.trustedUntil]=[!1,Date.now()+d9],this.watchExpiry(),r})}watchExpiry(){clearTimeout(this.expiry),this.expiry=setTimeout(()=>{this.trustedUntil=0,this.redraw()},this.trustedUntil-Date.now())}}});function F7(e,H,C){let{name:V,sentences:L,notices:r,status:M}=e;if(!M)return n;let i=r.find(({activity:p})=>!p),a=e.unseen.some(({end:p})=>p===null),A=o`${i?j7(e,i,C):n} ${l9(e)}
    <div class="facts">
      ${O5(b0,L.last_seen,"last-seen")}
      ${i?O5(W5,N7(e,i,H)):n}
      ${O5(Y1,L.notice_due,"notice-due")}
      ${a?O5(a0,t("today.fault")):n}
    </div>`;return o`${z7(p9[M.state]??s9,V,L.headline,A)}
  ${r.map(p=>p.activity?v9(e,p,H,C):n)}`}function D7(e,H){let C=H?["doubt",v0]:["plain",Y1],V=t(H?"today.not_current_text":"today.waiting");return z7(C,e,t("today.not_current"),o`<p>${V}</p>`)}function z7([e,H],C,V,L){let[,r=V,M=""]=m9.exec(V)??[];return o`<section class="state stack ${e}" aria-label=${t("today.state")}>
    <div class="row">
      <span class="emblem">${T(H)}</span>
      <div>
        ${C?o`<h2>${C}</h2>`:n}
        <p data-part="headline" role="status"><span class="headline">${r}</span> ${M}</p>
      </div>
    </div>
    ${L}
  </section>`}function O5(e,H,C){return H?o`<div class="fact">
    ${T(e)}
    <p data-part=${C??n}>${H}</p>
  </div>`:n}function l9({people:e}){return e.length?o`<ul class="row wrap people">
    ${e.map(({name:H,home:C})=>o`<li class="row">
          ${T(C?I5:U5)}
          <span><strong>${H}</strong> · ${t(C?"today.person_home":"today.out")}</span>
        </li>`)}
  </ul>`:n}function N7({now:e},H,C){let V=e2(H.raised);return C.dayOf(V)===C.dayOf(e)?t("today.notice",{time:C.time(V)}):t("today.notice_dated",{time:C.dated(V)})}function v9(e,H,C,V){let L=e.activities.find(({name:r})=>r===H.activity)?.text;return o`<section class="state stack doubt" aria-label=${H.activity}>
    <div class="row">
      <span class="emblem">${T(W5)}</span>
      <div role="status">
        <p class="lead">${L}</p>
        <p>${H.answered?t("today.seen_to"):N7(e,H,C)}</p>
      </div>
    </div>
    ${j7(e,H,V)}
  </section>`}function j7({may_answer:e},H,C){if(!e)return n;let{id:V,answered:L,activity:r}=H,M=a=>()=>C.answerNotice(V,a),i=t(L?"today.answer.given":"today.answer.seen");return o`<div class="answers">
    ${R(C,i,M("seen"),{look:L?"":"first",disabled:L})}
    ${r?n:R(C,t("today.answer.false_alarm"),M("false_alarm"))}
  </div>`}var f5,s9,p9,m9,W7,I7=m(()=>{"use strict";b();q();n1();P();m3();y();f5=["alarm",o0],s9=["doubt",h0],p9={well:["good",p0],active:["calm",I5],in_bed:["calm",n0],resting:["calm",B0],out:["calm",U5],quiet:["plain",l0],inactivity:f5,not_back:f5,out_all_night:f5,called_for:f5},m9=/^(.*?(?:\D|:\d\d)\.) (.+)$/;W7=u`
  .state {
    --tone: var(--secondary-text-color);
    gap: 14px;
    padding: 16px;
    border: 1px solid color-mix(in srgb, var(--tone) 40%, transparent);
    border-radius: var(--ha-card-border-radius, 12px);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
  }
  .state.good {
    --tone: var(--success-color);
  }
  .state.calm {
    --tone: var(--primary-color);
  }
  .state.doubt {
    --tone: var(--warning-color);
  }
  .state.alarm {
    --tone: var(--error-color);
    border-color: var(--tone);
    box-shadow: inset 0 0 0 2px var(--tone);
  }
  .state > .row:first-child {
    gap: 14px;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 48px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }
  .doubt .emblem {
    color: black;
  }
  .emblem .icon {
    width: 28px;
    height: 28px;
  }
  .headline {
    display: block;
    font-size: var(--ha-font-size-2xl);
    font-weight: 500;
    line-height: 1.2;
  }
  .lead,
  strong {
    font-weight: 500;
  }
  .facts {
    display: grid;
    gap: 6px;
  }
  .fact {
    display: flex;
    gap: 10px;
  }
  .fact .icon,
  .people .icon {
    width: 20px;
    color: var(--secondary-text-color);
  }
  .people li {
    padding: 4px 12px 4px 8px;
    border-radius: 16px;
    background: var(--surface);
  }
  .answers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    max-width: 480px;
  }
  .answers button {
    height: auto;
    min-height: 48px;
    padding: 4px 8px;
    line-height: 1.2;
    white-space: normal;
    border: 1px solid var(--secondary-text-color);
    border-radius: 24px;
    background: var(--surface);
    color: var(--primary-text-color);
  }
  .answers button.first {
    border-color: transparent;
    background: var(--primary-text-color);
    color: var(--surface);
  }
  .answers button[aria-disabled="true"] {
    opacity: 0.6;
  }
`});function b5(e,H,C){return o`<section class="card stack" aria-label=${H}>
    <h2 class="row">${T(e)}${H}</h2>
    ${C}
  </section>`}function l3(e,H,C=[]){if(!H.length)return n;let V=L=>C.some(({text:r})=>L.includes(r))?"unusual":n;return o`<ul class="sentences" data-part=${e}>
    ${H.map(L=>o`<li class=${V(L)}>${L}</li> `)}
  </ul>`}function c9({family:e,outings:H},C){let V=C.map(L=>({...L,seen:L.episodes,group:e?L.person:null}));if(H.length){let L=t(e?"today.out_family":"today.out");V.push({name:L,seen:H,usual_hours:[],faults:[]})}return V.sort((L,r)=>(L.group??"").localeCompare(r.group??""))}var u9,x9,T1,v3=m(()=>{"use strict";b();E();q();l1();F();d3();P();D();_7();E7();I7();y();u9=5,x9=["done","none","due"],T1=class extends h{constructor(){super(...arguments);this.brief=!1;this.showsAll=!1;this.feed=new g5(this);this.actions=new G(this)}get today(){return f1(this.feed.last?.today??"")??this.home.clock.today()}get earlier(){return(this.day??1/0)<this.today?this.day:void 0}willUpdate(){this.feed.ask(this.earlier)}render(){let{trusted:C,current:V,failed:L}=this.feed;return o`<div class="stack">
      ${this.brief?n:this.navigation()}
      <div class="stack" aria-busy=${!V&&!L}>
        ${C?this.account(C):this.withoutAccount()}
      </div>
    </div>`}go(C){J(this,"day-chosen",C<this.today?C:void 0)}navigation(){let[{today:C,earlier:V},L]=[this,this.earlier??this.today];return o`<div class="row days">
      ${I(_1,t("timeline.previous.day"),()=>this.go(L-1))}
      <habitus-date-field
        .heading=${V?this.home.clock.date(L):t("page.today")}
        .day=${L}
        .latest=${C}
        @picked=${({detail:r})=>this.go(r)}
      ></habitus-date-field>
      ${I(E1,t("timeline.next.day"),()=>this.go(L+1),!V)}
    </div>`}withoutAccount(){let{last:C,failed:V,error:L}=this.feed;return this.earlier&&L?o`${w(L)}${this.wayBack()}`:!C&&!V?o`<p class="secondary">${t("today.waiting")}</p>`:D7(C?.name??null,V)}wayBack(C){return o`<div class="row wrap ${C?.has_notice?"problem":"card"}">
      <p class="grow lead" role="status">
        ${C?.has_notice?t("today.has_notice"):C?.name??t("today.earlier")}
      </p>
      <button class="tonal" @click=${()=>this.go(this.today)}>${t("today.back")}</button>
    </div>`}account(C){let{clock:V}=this.home,L=F7(C,V,this.actions);if(this.brief)return L;let[{night:r,unseen:M},i]=[C.sentences,new S5(C,V)],a=C.rooms.map(A=>({...A,seen:A.movement,isMovement:!0}));return a.sort((A,p)=>A.name.localeCompare(p.name)),o`${C.date===C.today?L:this.wayBack(C)}
      <div class="columns">
        <div class="stack">
          ${r.length?b5(P0,t("today.night"),l3("night",r)):n}
          ${this.theDay(C,i)}
        </div>
        <div class="stack">
          ${a.length?b5(Z0,t("today.rooms"),o`<div data-part="rooms">${i.draw(a)}</div>`):n}
          ${M.length?b5(c0,t("today.unseen"),l3("unseen",M)):n}
        </div>
      </div>`}theDay(C,V){let{activities:L,nights:r,usual_days:M}=C,i=C.date===C.today,a=({name:l,in_summary:c})=>c||r.some(({activity:f})=>f===l),A=L.length>u9?L.filter(a):L,p=L.filter(({status:l})=>!x9.includes(l)),s=c9(C,this.showsAll?L:A);return!s.length&&!L.length&&!C.sentences.day.length?n:b5($0,t(i?"today.day_so_far":"today.day"),o`${l3("day",C.sentences.day,p)} ${V.draw(s)}
      ${this.showMore(L.length-A.length)}
      ${i&&!M?o`<p class="secondary note">${t("today.learning")}</p>`:n}`)}showMore(C){return C?o`<button
      class="more"
      aria-expanded=${this.showsAll}
      @click=${()=>this.showsAll=!this.showsAll}
    >
      ${this.showsAll?t("today.show_fewer"):t("today.show_more",{count:C})}
    </button>`:n}};T1.styles=[S,W7,R7,u`
      :host {
        width: 100%;
        max-width: 1040px;
        margin-inline: auto;
        font-size: var(--ha-font-size-l);
        line-height: 1.5;
        overflow-wrap: anywhere;
      }
      [aria-busy="true"] {
        opacity: 0.5;
      }
      .days {
        justify-content: center;
        margin-bottom: -6px;
      }
      .days button {
        width: 48px;
      }
      .days button:disabled {
        visibility: hidden;
      }
      .days habitus-date-field {
        flex: 0 1 200px;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
        gap: 12px;
        align-items: start;
      }
      .columns > :not(:has(section)) {
        display: none;
      }
      :host([embedded]) .card {
        padding: 12px 0 0;
        border-width: 1px 0 0;
        border-radius: 0;
        background: none;
        box-shadow: none;
      }
      h2 .icon {
        color: var(--secondary-text-color);
      }
      .sentences {
        display: grid;
        gap: 6px;
      }
      .unusual {
        padding-inline-start: 10px;
        border-inline-start: 4px solid var(--warning-color);
        font-weight: 500;
      }
      .note {
        font-size: var(--ha-font-size-m);
      }
      .more {
        align-self: center;
      }
    `],d([x({attribute:!1})],T1.prototype,"home",2),d([x({attribute:!1})],T1.prototype,"day",2),d([x({type:Boolean})],T1.prototype,"brief",2),d([v()],T1.prototype,"showsAll",2),T1=d([g("habitus-today")],T1)});function Z3({shift:e,before:H,weeks:C}){return e??{days:U7,before:H,after:C.at(-1)}}function j2(e,H,C){return C===null?"\u2013":x3.includes(H)?e.clock.timeOfDay((C+Z+O/2)%Z):c3.includes(H)?C<1?"0":r1(C):j(C,{minimumFractionDigits:1,maximumFractionDigits:1})}function S9(e,H){let[C,V]=[Math.min(...H),Math.max(...H)],L=(M,i)=>Math.ceil(M/i)*i;if(x3.includes(e)){let M=Math.max(0,h9-(V-C))/2;return[Math.floor((C-M)/B)*B,L(V+M,B)]}let r=c3.includes(e)?V>B?B:5*O:1;return[0,L(V,r)||r]}function G7(e,H,C){let[{measure:V,weeks:L},{days:r,before:M}]=[H,Z3(H)],[i,a]=S9(V,L.filter(k=>k!==null)),A=L.length-r/U7,p=k=>y5+k*(g2-2*y5)/(L.length-1),s=k=>u3-y5-(k-i)*(u3-2*y5)/(a-i),l=L.map((k,a1)=>k===null?"":`${(L[a1-1]??null)===null?"M":"L"}${p(a1)} ${s(k)}`),c=L.map(k=>j2(e,V,k)),f=!x3.includes(V)&&!c3.includes(V),_=k=>f?j(k):j2(e,V,k);return o`<div class="weeks secondary">
    <div class="scale" aria-hidden="true">
      <span>${_(a)}</span> <span>${_(i)}</span>
    </div>
    <svg viewBox="0 0 ${g2} ${u3}" role="img" aria-label=${c.join("; ")}>
      <path class="rule" d="M0 ${s(a)}H${g2}M0 ${s(i)}H${g2}" />
      ${M===null?n:z5`<path class="before" d="M${p(A-Z9)} ${s(M)}H${g2}" />`}
      <path class="line" d=${l.join("")} />
      ${L.map((k,a1)=>k===null?n:z5`<circle cx=${p(a1)} cy=${s(k)} r=${a1>=A?3.2:1.8}><title>${c[a1]}</title></circle>`)}
    </svg>
    <div class="dates" aria-hidden="true">${C.map(k=>o`<span>${k}</span> `)}</div>
  </div>`}var U7,Z9,x3,c3,h9,g2,u3,y5,Q7,q7=m(()=>{"use strict";b();F();y();[U7,Z9]=[7,4],x3=["start","rising","bedtime"],c3=["duration","time_out"],h9=3*B,[g2,u3,y5]=[110,40,5];Q7=u`
  .weeks {
    --plot-width: ${g2}px;
    display: grid;
    flex: none;
    grid-template-columns: auto var(--plot-width);
    column-gap: 4px;
    font-size: 10px;
    line-height: 1;
    white-space: nowrap;
  }
  .weeks svg {
    width: 100%;
    fill: none;
  }
  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    text-align: end;
  }
  .dates {
    grid-column: 2;
  }
  .rule {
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
`});function h3(e,{first_day:H,days:C,trends:V}){let L=V.filter(({activities:A,weeks:p})=>A.every(s=>e.activity(s))&&p.some(s=>s!==null)),r=[...new Set(L.map(({activities:A})=>A.join()))].map(A=>L.filter(({activities:p})=>p.join()===A)),M=[H,H+C.length-1].map(A=>e.clock.dateAs(A,{day:"numeric",month:"short"})),i=L.filter(({shift:A})=>A),a=L.some(({compared:A})=>A)?"trends.steady":"trends.too_early";return o`<section class="card stack" aria-label=${t("trends.changes")}>
      <h2>${t("trends.changes")}</h2>
      ${i.length?o`<ul class="changes">
              ${i.map(A=>o`<li>${f9(e,A)}</li>`)}
            </ul>`:o`<p>${t(a)}</p>`}
      ${O9(e,H,C)}
    </section>
    <p class="secondary small">${t("trends.legend")}</p>
    <div class="cards">${r.map(A=>b9(e,A,M))}</div>
    <p class="secondary small">${t("trends.disclaimer")}</p>`}function K7(e,H){return H.map(C=>e.activity(C).name).join(" + ")||t("trends.home")}function f9(e,{activities:H,measure:C,shift:V}){let{days:L,before:r,after:M}=V,[i,a]=[r,M].map(p=>j2(e,C,p)),A=t(`trends.${C}`);return o`<strong>${H.length?`${K7(e,H)} \xB7 ${A}`:A}</strong>
    ${t("trends.shift",{days:L,after:a,before:i})}`}function O9(e,H,C){let V=g9.map(L=>[L,C.filter(r=>r===L).length]);return o`<div>
    <h3>${e.clock.dateRange(H,H+C.length-1)}</h3>
    <div class="days" aria-hidden="true">
      ${C.map((L,r)=>o`<i class=${L} title="${e.clock.date(H+r)}: ${t(`trends.${L}`)}"></i>`)}
    </div>
    <ul class="row wrap small secondary key">
      ${V.map(([L,r])=>r?o`<li><i class=${L}></i>${t(`trends.${L}`)} (${j(r)})</li>`:n)}
    </ul>
  </div>`}function b9(e,H,C){let{activities:V}=H[0],[L,r]=[K7(e,V),V.length?e.tint(V[0]):""];return o`<section class="card subject" aria-label=${L} style=${r}>
    <h2>${L}</h2>
    ${H.map(M=>y9(e,M,C))}
  </section>`}function y9(e,H,C){let{days:V,...L}=Z3(H),[r,M]=[L.before,L.after].map(i=>j2(e,H.measure,i).replaceAll(" ","\xA0"));return o`<div class="measure">
    <div class="grow">
      <h3>
        ${t(`trends.${H.measure}`)}
        ${H.shift?o`<span class="badge warning">${t("trends.marked")}</span>`:n}
      </h3>
      <p>
        <strong>${M}</strong>
        <span class="secondary small">${t("trends.last_days",{days:V})}</span>
      </p>
      <p class="secondary small">${t("trends.before",{before:r})}</p>
    </div>
    ${G7(e,H,C)}
  </div>`}var g9,S3,J7,Y7=m(()=>{"use strict";b();q7();y();g9=["counted","away","paused","blind"];S3=u`
  ${Q7}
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
  strong {
    font-weight: 500;
  }
  .badge {
    padding: 0 6px;
    color: var(--primary-text-color);
    print-color-adjust: exact;
  }
`,J7=u`
  @page {
    margin: 12mm;
  }
  body {
    --primary-color: #444;
    --primary-text-color: #000;
    --secondary-text-color: #555;
    --divider-color: #ccc;
    --warning-color: #999;
    --ha-font-size-l: 11pt;
    --ha-font-size-s: 8pt;
    margin: 0;
    font: 10pt sans-serif;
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
    grid-template-columns: 26mm repeat(2, 1fr);
    gap: 6px 16px;
    align-items: center;
    border-top: 1px solid var(--divider-color);
    break-inside: avoid;
  }
  .subject h2 {
    grid-row: 1 / span 2;
    align-self: start;
  }
  .measure {
    margin: 0;
    gap: 4px;
  }
  .weeks {
    --plot-width: 28mm;
    font-size: 7pt;
  }
  .badge {
    line-height: inherit;
  }
`});var r2,X7=m(()=>{"use strict";b();E();q();F();X();P();D();Y7();y();r2=class extends h{constructor(){super(...arguments);this.feed=new $(this,1e3*B)}willUpdate(){let C=[this.home.clock.today(),this.home.overview.activities.map(({id:V})=>V)];this.feed.ask(C,null,()=>this.home.read("trends"))}render(){let{value:C,error:V}=this.feed;return o`<div class="stack" aria-busy=${!C}>
      ${w(V)}
      ${C?o`<button class="tonal" @click=${this.print}>${T(k0)}${t("trends.print")}</button>${h3(this.home,C)}`:n}
      <iframe title=${t("trends.print")} aria-hidden="true" tabindex="-1"></iframe>
    </div>`}print(){let C=[S,S3,J7].map(({cssText:L})=>L).join(""),V=o`<style>
        ${C}
      </style>
      <h1>${t("trends.title",{name:this.feed.value.name})}</h1>
      ${h3(this.home,this.feed.value)}`;C5(V,this.paper.contentDocument.body),this.paper.contentWindow.print()}};r2.styles=[S,S3,u`
      button {
        align-self: end;
      }
      iframe {
        position: absolute;
        width: 0;
        height: 0;
        border: 0;
      }
    `],d([x({attribute:!1})],r2.prototype,"home",2),d([N("iframe")],r2.prototype,"paper",2),r2=d([g("habitus-trends-view")],r2)});var H4={};b3(H4,{Panel:()=>P1});var w9,k9,C4,P1,V4=m(()=>{"use strict";b();E();i0();q();i5();J5();H3();P();K0();r7();t7();D();n7();x7();P7();v3();X7();y();w9=["today","timeline","review","routines","trends","suggestions","tags"],k9=["review","suggestions"],C4=["popstate","location-changed"],P1=class extends z1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""};this.period=V3(location.search);this.readAddress=()=>this.period=V3(location.search)}connectedCallback(){super.connectedCallback();for(let C of C4)window.addEventListener(C,this.readAddress);this.readAddress()}disconnectedCallback(){super.disconnectedCallback();for(let C of C4)window.removeEventListener(C,this.readAddress)}choose(C){this.period=C,history.replaceState(history.state,"",location.pathname+L3(C))}get pages(){return w9.filter(C=>!k9.includes(C)||this.hass?.user?.is_admin)}get page(){return this.pages.find(C=>C===this.route.path.slice(1))??"today"}get tabs(){let C=this.home?.overview.has_reader||this.page==="tags";return this.pages.filter(V=>V!=="tags"||C)}address(C){return`/habitus/${C}${C==="today"?"":L3(this.period)}`}render(){let C=this.narrow||this.hass?.dockedSidebar==="always_hidden";return o`<header class="row">
        ${C?I(y0,t("panel.sidebar"),()=>J(this,"hass-toggle-menu")):n}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${this.tabs.map(V=>o`<a href=${this.address(V)} aria-current=${V===this.page?"page":n}>${t(`page.${V}`)}${this.count(V)}</a>`)}
        </nav>
        ${this.home?.admin?o`<a class="button round" href=${M5} aria-label=${t("panel.settings")} title=${t("panel.settings")}>${T(u0)}</a>`:n}
      </header>
      ${t0(this.page,o`<main><div class="stack">${this.obstacle()??this.content(this.home)}</div></main>`)}`}count(C){let{questions:V=[],suggestions:L=0}=this.home?.overview??{},r={review:V.length,suggestions:L}[C];if(!r)return n;let M=t(C==="review"?"review.count":"suggestions.count",{count:r});return o`<span class="count" role="img" aria-label=${M}>${r}</span>`}updated(C){C.has("route")&&this.renderRoot.querySelector("nav [aria-current]")?.scrollIntoView({inline:"center",block:"nearest"})}today(C){return o`${this.progress(C)}
      <habitus-today
        .home=${C}
        .day=${this.period.last}
        @day-chosen=${({detail:V})=>this.choose({last:V,length:1})}
      ></habitus-today>
      ${C.overview.activities.length?n:this.noActivities(C)}`}content(C){return this.page==="today"?this.today(C):this.page==="tags"?o`<habitus-tags-view .home=${C}></habitus-tags-view>`:this.page==="trends"?o`<habitus-trends-view .home=${C}></habitus-trends-view>`:this.page==="suggestions"&&C.admin?o`<habitus-suggestions-view .home=${C}></habitus-suggestions-view>`:C.overview.activities.length?this.page==="review"?o`<habitus-review-view .home=${C}></habitus-review-view>`:this.page==="routines"?o`${this.progress(C)}<habitus-routine-view
          .home=${C}
        ></habitus-routine-view>`:o`${this.progress(C)}
      <div class="card"><habitus-now-next .home=${C}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${C}
          .period=${this.period}
          @period-chosen=${({detail:V})=>this.choose(V)}
        ></habitus-timeline-view>
      </div>`:this.noActivities(C)}};P1.styles=[S,u`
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
        justify-content: space-between;
        overflow-x: auto;
      }
      :host([narrow]) nav a {
        padding-inline: 8px;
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
    `],d([x({type:Boolean,reflect:!0})],P1.prototype,"narrow",2),d([x({attribute:!1})],P1.prototype,"route",2),d([v()],P1.prototype,"period",2),P1=d([g("habitus-panel")],P1)});var e4={};b3(e4,{Card:()=>I1});function B9({hours_to_show:e=1,entities:H=[]}){if(!(e>=1&&e<=g3))throw new Error(t("card.wrong_hours",{most:g3}));if(!Array.isArray(H)||H.some(C=>typeof C!="string"))throw new Error(t("card.wrong_entities"))}var g3,w5,L4,I1,T9,r4=m(()=>{"use strict";b();E();F();X();J5();p3();H3();P();d5();D();v3();y();g3=168,w5={hours_to_show:12,show_today:!1,show_now_next:!0,show_timeline:!0,show_objects:!1},L4={show_today:!0,show_now_next:!1,show_timeline:!1};I1=class extends z1{constructor(){super(...arguments);this.config=w5;this.feed=new $(this,3e4)}static getStubConfig(){return L4}static getConfigForm(){let C=["show_today","show_now_next","show_timeline","show_objects"],V={integration:"habitus",domain:"binary_sensor",device_class:"running"};return{schema:[{name:"title",selector:{text:{}}},{name:"hours_to_show",default:w5.hours_to_show,selector:{number:{min:1,max:g3,mode:"box"}}},...C.map(L=>({name:L,default:w5[L],selector:{boolean:{}}})),{name:"entities",selector:{entity:{multiple:!0,filter:V}}}],computeLabel:({name:L})=>t(`card.option.${L}`),computeHelper:({name:L})=>L==="entities"?t("card.entities_help"):void 0}}setConfig(C){B9(C),this.config={...w5,...C}}getCardSize(){let{show_today:C,show_now_next:V,show_timeline:L}=this.config;return 14*Number(C)+4*Number(V)+4*Number(L)}getGridOptions(){return{columns:12,min_columns:6}}willUpdate(){super.willUpdate();let{home:C,config:V}=this;C?.overview.status!=="ready"||!V.show_timeline||this.feed.ask(V,C,()=>{let[L,r]=[Math.round(Date.now()/1e3),V.hours_to_show*B];return C.read("timeline",{start:L-r,end:L+r/30,objects:V.show_objects})})}render(){return o`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle()??this.content(this.home)}</div>
    </ha-card>`}content(C){return o`${this.progress(C)}${this.today(C)}${this.activities(C)}`}today(C){let{show_today:V,show_now_next:L}=this.config;return!V&&!L?n:o`<habitus-today
      embedded
      .home=${C}
      .brief=${!V}
      .day=${V?this.day:void 0}
      @day-chosen=${({detail:r})=>this.day=r}
    ></habitus-today>`}activities(C){let{show_today:V,show_now_next:L,show_timeline:r,entities:M=[]}=this.config,{activities:i}=C.overview;if(V&&!L&&!r)return n;if(!i.length)return this.noActivities(C);let a=i.filter(({entity_id:s})=>M.includes(s)),A=M.filter(s=>!a.some(({entity_id:l})=>l===s)),p=M.length?a:i;return o`${A.map(s=>w(t("card.missing",{entity:s})))}
    ${L?o`<habitus-now-next .home=${C}></habitus-now-next>`:m2(p)}
    ${r&&p.length?this.timeline(C,p):n}`}timeline(C,V){let[{value:L,error:r},{entities:M=[]}]=[this.feed,this.config];if(!L||r)return w(r);let i=new Set(L.episodes.map(({activity:A})=>A)),a=V.filter(({id:A})=>M.length||i.has(A));return a.length?o`<habitus-lanes
      .home=${C}
      .timeline=${L}
      .activities=${a}
    ></habitus-lanes>`:o`<p class="secondary">${t("card.no_episodes")}</p>`}};I1.styles=[S,u`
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
    `],d([v()],I1.prototype,"config",2),d([v()],I1.prototype,"day",2),I1=d([g("habitus-card")],I1);T9=window;(T9.customCards??=[]).push({type:"habitus-card",name:"Habitus",get description(){return t("card.description")},preview:!0,getEntitySuggestion(e,H){return e.entities[H]?.platform!=="habitus"?null:{label:t("page.today"),config:{type:"custom:habitus-card",...L4}}}})});customElements.whenDefined("home-assistant").then(()=>Promise.all([Promise.resolve().then(()=>(V4(),H4)),Promise.resolve().then(()=>(r4(),e4))]));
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
