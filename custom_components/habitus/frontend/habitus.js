var K2=Object.defineProperty;var p3=Object.getOwnPropertyDescriptor;var n=(M,H,C)=>()=>{if(C)throw C[0];try{return M&&(H=M(M=0)),H}catch(V){throw C=[V],V}};var j2=(M,H)=>{for(var C in H)K2(M,C,{get:H[C],enumerable:!0})};var d=(M,H,C,V)=>{for(var L=V>1?void 0:V?p3(H,C):H,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(H,C,L):e(L))||L);return V&&L&&K2(H,C,L),L};var I1,U1,s2,q2,b1,Y2,l,X2,u2,S2=n(()=>{I1=globalThis,U1=I1.ShadowRoot&&(I1.ShadyCSS===void 0||I1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,s2=Symbol(),q2=new WeakMap,b1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==s2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(U1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=q2.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&q2.set(C,H))}return H}toString(){return this.cssText}},Y2=M=>new b1(typeof M=="string"?M:M+"",void 0,s2),l=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new b1(C,M,s2)},X2=(M,H)=>{if(U1)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=I1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},u2=U1?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return Y2(C)})(M):M});var m3,n3,v3,l3,x3,Z3,_1,J2,s3,u3,y1,w1,Q1,C5,Q,B1=n(()=>{S2();S2();({is:m3,defineProperty:n3,getOwnPropertyDescriptor:v3,getOwnPropertyNames:l3,getOwnPropertySymbols:x3,getPrototypeOf:Z3}=Object),_1=globalThis,J2=_1.trustedTypes,s3=J2?J2.emptyScript:"",u3=_1.reactiveElementPolyfillSupport,y1=(M,H)=>M,w1={toAttribute(M,H){switch(H){case Boolean:M=M?s3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},Q1=(M,H)=>!m3(M,H),C5={attribute:!0,type:String,converter:w1,reflect:!1,useDefault:!1,hasChanged:Q1};Symbol.metadata??=Symbol("metadata"),_1.litPropertyMetadata??=new WeakMap;Q=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=C5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&n3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=v3(this.prototype,H)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let t=L?.call(this);r?.call(this,e),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??C5}static _$Ei(){if(this.hasOwnProperty(y1("elementProperties")))return;let H=Z3(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(y1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(y1("properties"))){let C=this.properties,V=[...l3(C),...x3(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(u2(L))}else H!==void 0&&C.push(u2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return X2(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:w1).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:w1;this._$Em=L;let t=e.fromAttribute(C,r.type);this[L]=t??this._$Ej?.get(L)??t,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let e=this.constructor;if(L===!1&&(r=this[H]),V??=e.getPropertyOptions(H),!((V.hasChanged??Q1)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??C??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,t=this[L];e!==!0||this._$AL.has(L)||t===void 0||this.C(L,void 0,r,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};Q.elementStyles=[],Q.shadowRootOptions={mode:"open"},Q[y1("elementProperties")]=new Map,Q[y1("finalized")]=new Map,u3?.({ReactiveElement:Q}),(_1.reactiveElementVersions??=[]).push("2.1.2")});function a5(M,H){if(!g2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return V5!==void 0?V5.createHTML(H):H}function t1(M,H,C=M,V){if(H===k)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=R1(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=t1(M,L._$AS(M,H.values),L,V)),H}var h2,H5,G1,V5,O2,G,f2,S3,e1,T1,R1,g2,i5,c2,P1,L5,M5,M1,r5,e5,o5,k2,o,L0,M0,k,a,t5,r1,A5,F1,z1,m1,i1,K1,j1,q1,Y1,d5,c3,p5,o1=n(()=>{h2=globalThis,H5=M=>M,G1=h2.trustedTypes,V5=G1?G1.createPolicy("lit-html",{createHTML:M=>M}):void 0,O2="$lit$",G=`lit$${Math.random().toFixed(9).slice(2)}$`,f2="?"+G,S3=`<${f2}>`,e1=document,T1=()=>e1.createComment(""),R1=M=>M===null||typeof M!="object"&&typeof M!="function",g2=Array.isArray,i5=M=>g2(M)||typeof M?.[Symbol.iterator]=="function",c2=`[ 	
\f\r]`,P1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,L5=/-->/g,M5=/>/g,M1=RegExp(`>|${c2}(?:([^\\s"'>=/]+)(${c2}*=${c2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),r5=/'/g,e5=/"/g,o5=/^(?:script|style|textarea|title)$/i,k2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),o=k2(1),L0=k2(2),M0=k2(3),k=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),t5=new WeakMap,r1=e1.createTreeWalker(e1,129);A5=(M,H)=>{let C=M.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",e=P1;for(let t=0;t<C;t++){let i=M[t],A,m,p=-1,O=0;for(;O<i.length&&(e.lastIndex=O,m=e.exec(i),m!==null);)O=e.lastIndex,e===P1?m[1]==="!--"?e=L5:m[1]!==void 0?e=M5:m[2]!==void 0?(o5.test(m[2])&&(L=RegExp("</"+m[2],"g")),e=M1):m[3]!==void 0&&(e=M1):e===M1?m[0]===">"?(e=L??P1,p=-1):m[1]===void 0?p=-2:(p=e.lastIndex-m[2].length,A=m[1],e=m[3]===void 0?M1:m[3]==='"'?e5:r5):e===e5||e===r5?e=M1:e===L5||e===M5?e=P1:(e=M1,L=void 0);let B=e===M1&&M[t+1].startsWith("/>")?" ":"";r+=e===P1?i+S3:p>=0?(V.push(A),i.slice(0,p)+O2+i.slice(p)+G+B):i+G+(p===-2?t:B)}return[a5(M,r+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},F1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,e=0,t=H.length-1,i=this.parts,[A,m]=A5(H,C);if(this.el=M.createElement(A,V),r1.currentNode=this.el.content,C===2||C===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(L=r1.nextNode())!==null&&i.length<t;){if(L.nodeType===1){if(L.hasAttributes())for(let p of L.getAttributeNames())if(p.endsWith(O2)){let O=m[e++],B=L.getAttribute(p).split(G),_=/([.?@])?(.*)/.exec(O);i.push({type:1,index:r,name:_[2],strings:B,ctor:_[1]==="."?K1:_[1]==="?"?j1:_[1]==="@"?q1:i1}),L.removeAttribute(p)}else p.startsWith(G)&&(i.push({type:6,index:r}),L.removeAttribute(p));if(o5.test(L.tagName)){let p=L.textContent.split(G),O=p.length-1;if(O>0){L.textContent=G1?G1.emptyScript:"";for(let B=0;B<O;B++)L.append(p[B],T1()),r1.nextNode(),i.push({type:2,index:++r});L.append(p[O],T1())}}}else if(L.nodeType===8)if(L.data===f2)i.push({type:2,index:r});else{let p=-1;for(;(p=L.data.indexOf(G,p+1))!==-1;)i.push({type:7,index:r}),p+=G.length-1}r++}}static createElement(H,C){let V=e1.createElement("template");return V.innerHTML=H,V}};z1=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??e1).importNode(C,!0);r1.currentNode=L;let r=r1.nextNode(),e=0,t=0,i=V[0];for(;i!==void 0;){if(e===i.index){let A;i.type===2?A=new m1(r,r.nextSibling,this,H):i.type===1?A=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(A=new Y1(r,this,H)),this._$AV.push(A),i=V[++t]}e!==i?.index&&(r=r1.nextNode(),e++)}return r1.currentNode=e1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},m1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=t1(this,H,C),R1(H)?H===a||H==null||H===""?(this._$AH!==a&&this._$AR(),this._$AH=a):H!==this._$AH&&H!==k&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):i5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==a&&R1(this._$AH)?this._$AA.nextSibling.data=H:this.T(e1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=F1.createElement(a5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new z1(L,this),e=r.u(this.options);r.p(C),this.T(e),this._$AH=r}}_$AC(H){let C=t5.get(H.strings);return C===void 0&&t5.set(H.strings,C=new F1(H)),C}k(H){g2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new M(this.O(T1()),this.O(T1()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=H5(H).nextSibling;H5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},i1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=a}_$AI(H,C=this,V,L){let r=this.strings,e=!1;if(r===void 0)H=t1(this,H,C,0),e=!R1(H)||H!==this._$AH&&H!==k,e&&(this._$AH=H);else{let t=H,i,A;for(H=r[0],i=0;i<r.length-1;i++)A=t1(this,t[V+i],C,i),A===k&&(A=this._$AH[i]),e||=!R1(A)||A!==this._$AH[i],A===a?H=a:H!==a&&(H+=(A??"")+r[i+1]),this._$AH[i]=A}e&&!L&&this.j(H)}j(H){H===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},K1=class extends i1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===a?void 0:H}},j1=class extends i1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==a)}},q1=class extends i1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=t1(this,H,C,0)??a)===k)return;let V=this._$AH,L=H===a&&V!==a||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==a&&(V===a||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},Y1=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){t1(this,H)}},d5={M:O2,P:G,A:f2,C:1,L:A5,R:z1,D:i5,V:t1,I:m1,H:i1,N:j1,U:q1,B:K1,F:Y1},c3=h2.litHtmlPolyfillSupport;c3?.(F1,m1),(h2.litHtmlVersions??=[]).push("3.3.3");p5=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new m1(H.insertBefore(T1(),r),r,void 0,C??{})}return L._$AI(M),L}});var b2,Z,h3,m5=n(()=>{B1();B1();o1();o1();b2=globalThis,Z=class extends Q{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=p5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return k}};Z._$litElement$=!0,Z.finalized=!0,b2.litElementHydrateSupport?.({LitElement:Z});h3=b2.litElementPolyfillSupport;h3?.({LitElement:Z});(b2.litElementVersions??=[]).push("4.2.2")});var n5=n(()=>{});var h=n(()=>{B1();o1();m5();n5()});var u,v5=n(()=>{u=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)}});function v(M){return(H,C)=>typeof C=="object"?f3(M,H,C):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,H,C)}var O3,f3,y2=n(()=>{B1();O3={attribute:!0,type:String,converter:w1,reflect:!1,hasChanged:Q1},f3=(M=O3,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(C.name,M),V==="accessor"){let{name:e}=C;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(e,i,M,!0,t)},init(t){return t!==void 0&&this.C(e,void 0,M,t),t}}}if(V==="setter"){let{name:e}=C;return function(t){let i=this[e];H.call(this,t),this.requestUpdate(e,i,M,!0,t)}}throw Error("Unsupported decorator location: "+V)}});function x(M){return v({...M,state:!0,attribute:!1})}var l5=n(()=>{y2();});var x5=n(()=>{});var a1,n1=n(()=>{a1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C)});function C1(M,H){return(C,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(H){let{get:e,set:t}=typeof V=="object"?C:L??(()=>{let i=Symbol();return{get(){return this[i]},set(A){this[i]=A}}})();return a1(C,V,{get(){let i=e.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return a1(C,V,{get(){return r(this)}})}}var Z5=n(()=>{n1();});var s5=n(()=>{n1();});var u5=n(()=>{n1();});var S5=n(()=>{n1();});var c5=n(()=>{n1();});var P=n(()=>{v5();y2();l5();x5();Z5();s5();u5();S5();c5()});var X1,h5,J1,O5,C2,H2,V2,f5,g5,k5,b5,y5,L2,w5,B5,H1=n(()=>{X1="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",h5="M21.7 13.35L20.7 14.35L18.65 12.35L19.65 11.35C19.85 11.14 20.19 11.13 20.42 11.35L21.7 12.63C21.89 12.83 21.89 13.15 21.7 13.35M12 18.94V21H14.06L20.12 14.88L18.07 12.88L12 18.94M5 19H10V21H5C3.9 21 3 20.11 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5V9H5V19M5 5V7H19V5H5Z",J1="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",O5="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",C2="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",H2="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",V2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",f5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",g5="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",k5="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",b5="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",y5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",L2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",w5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",B5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z"});var r2,M2,e2=n(()=>{"use strict";r2="/config/integrations/integration/habitus",M2=class{constructor(H,C,V,L){this.connection=H;this.clock=C;this.admin=V;this.overview=L;this.positions=new Map(L.activities.map(({id:r},e)=>[r,e]))}activity(H){return this.overview.activities[this.positions.get(H)??-1]}tint(H){let C=(this.positions.get(H)??0)%54+1;return`--colour: var(--graph-color-${C}, var(--color-${C}, var(--primary-color)));`}read(H,C={}){return this.connection.sendMessagePromise({type:`habitus/${H}`,...C})}}});function N(M){return new Date(M*86400*1e3).toISOString().slice(0,10)}function D1(M){if(!/^\d{4}-\d\d-\d\d$/.test(M)||M<E1)return;let H=Date.parse(M)/1e3/86400;return Number.isInteger(H)&&N(H)===M?H:void 0}function t2(M,H,C){return M.has(H)||M.set(H,C()),M.get(H)}function g3({language:M,time_format:H}){if(H==="12"||H==="24")return H==="12";let C=H==="system"?void 0:M;return!!new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12}var E1,P5,i2,R=n(()=>{"use strict";E1="2000-01-01";P5={day:"numeric",month:"short",year:"numeric"};i2=class{constructor(H,C){this.locale=H;this.zone=C;this.formats=new Map;this.offsets=new Map;this.times=new Map;this.dates=new Map;let V=g3(H);this.timeOptions={hour:"numeric",minute:"2-digit",hourCycle:V?"h12":"h23"},this.hourOptions=V?{hour:"numeric",hourCycle:"h12"}:this.timeOptions}wall(H){let C=Math.floor(H/900)*900;return H+t2(this.offsets,C,()=>this.readWall(C)-C)}readWall(H){let C={dateStyle:"short",timeStyle:"medium"},V=this.format(H,C,this.zone,"sv");return Date.parse(`${V.replace(" ","T")}Z`)/1e3}dayOf(H){return Math.floor(this.wall(H)/86400)}today(){return this.dayOf(Date.now()/1e3)}fieldText(H){return new Date(Math.floor(this.wall(H))*1e3).toISOString().slice(0,16)}momentsOf(H){if(D1(H.split("T")[0])===void 0)return;let C=Date.parse(`${H}Z`)/1e3;return[...new Set([C-86400,C+86400].map(L=>this.wall(L)-L))].map(L=>C-L).filter(L=>this.wall(L)===C)}startOf(H){let[C,V]=[(H-1)*86400/900,(H+1)*86400/900];for(;V-C>1;){let L=Math.floor((C+V)/2);this.dayOf(L*900)<H?C=L:V=L}return V*900}days(H,C){return{start:this.startOf(H),end:this.startOf(C+1)}}time(H){return this.timeOfDay(this.wall(H)%86400)}recent(H){let[C,V]=[this.dayOf(H),this.time(H)],L=Math.abs(C-this.today());return L?L<7?`${this.dateAs(C,{weekday:"short"})} ${V}`:this.dated(H):V}dated(H){return`${this.date(this.dayOf(H))}, ${this.time(H)}`}timeOfDay(H){let C=Math.floor(H/60)*60;return t2(this.times,C,()=>this.format(C,this.timeOptions,"UTC"))}tick(H){return this.format(H,H%3600?this.timeOptions:this.hourOptions,"UTC")}date(H){return t2(this.dates,H,()=>this.dateAs(H,{weekday:"short",...P5}))}dateRange(H,C){return this.formatter(P5,"UTC").formatRange(H*86400*1e3,C*86400*1e3)}dateAs(H,C){return this.format(H*86400,C,"UTC")}range({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}datedRange({start:H,end:C}){let V=this.dayOf(H)===this.dayOf(C);return`${this.dated(H)} \u2013 ${V?this.time(C):this.dated(C)}`}length({start:H,end:C}){return C-H<60?this.duration(C-H):this.duration((Math.floor(C/60)-Math.floor(H/60))*60)}duration(H){let C=Math.round(H/60);return H<60?`${Math.floor(H)} s`:C<60?`${C} min`:`${Math.floor(C/60)} h${C%60?` ${C%60} min`:""}`}percent(H){return H.toLocaleString(this.locale.language,{style:"percent"})}format(H,C,V,L){return this.formatter(C,V,L).format(H*1e3)}formatter(H,C,V=this.locale.language){let L=JSON.stringify([H,C,V]),r=()=>new Intl.DateTimeFormat(V,{...H,timeZone:C});return t2(this.formats,L,r)}}});function W(M,H,C){M.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function o2(M){return M?.message?.replace(/^Validation error: /,"")??"Home Assistant cannot be reached."}function a2(M,H,C){return Math.min(Math.max(M,H),C)}function $1(M,H){let C=M.map(H);return M[C.indexOf(Math.min(...C))]}function z(M,H){return a2(100*(M-H.start)/(H.end-H.start),0,100)}function K(M,H){let C=z(M.start,H);return`left: ${C}%; width: ${z(M.end,H)-C}%;`}function b(M){return o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${M} /></svg>`}function y(M,H,C,V=!1){return o`<button
    class="round"
    aria-label=${H}
    title=${H}
    ?disabled=${V}
    @click=${C}
  >
    ${b(M)}
  </button>`}function v1(M){return H=>M&&W(H.target,"hass-more-info",{entityId:M})}function l1(M,H){return M.admin?o`<a class="button filled" href=${r2}>${H}</a>`:a}function j(M,H,C,V=a){return o`<div class="empty">
    ${b(M)}
    <h2>${H}</h2>
    <p>${C}</p>
    ${V}
  </div>`}function f(M){return M?o`<p class="problem" role="alert">${M}</p>`:a}var g=n(()=>{"use strict";h();e2()});var k3,T5,V1,w2=n(()=>{"use strict";h();P();H1();R();e2();g();k3=5e3,T5={status:"starting",progress:null,paused:!1,activities:[],prediction:null},V1=class extends Z{constructor(){super(...arguments);this.subscribe=()=>{clearTimeout(this.retry);let C=V=>this.overview={...T5,...V};this.subscription=this.hass?.connection.subscribeMessage(C,{type:"habitus/subscribe"},{resubscribe:!1}).catch(()=>{C(T5),this.isConnected&&(this.retry=setTimeout(this.subscribe,k3))})}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.hass?.connection.removeEventListener("ready",this.subscribe),clearTimeout(this.retry),this.subscription?.then(C=>C?.()).catch(()=>{}),this.subscription=void 0}willUpdate(){let{hass:C,overview:V,home:L}=this;if(C&&this.isConnected&&!this.subscription&&(C.connection.addEventListener("ready",this.subscribe),this.subscribe()),!C||!V)return;let r=C.config.time_zone,e=L?.clock.locale===C.locale&&L.clock.zone===r;if(e&&L.overview===V)return;let t=e?L.clock:new i2(C.locale,r);this.home=new M2(C.connection,t,!!C.user?.is_admin,V)}obstacle(){switch(this.home?.overview.status){case void 0:return a;case"forbidden":return j(g5,"This history is private","Your account may not read all of the entities that it is made from.");case"absent":return j(J1,"Habitus is not running","Its integration has not been added, is disabled or is reloading.",l1(this.home,"Open settings"));case"starting":return j(w5,"Habitus is starting","It is catching up with the house.");case"ready":return;default:return j(J1,"Habitus cannot be shown","Try reloading the page.")}}noActivities(C){return j(J1,"No activities yet","An activity is a name and the things that it uses, such as a kettle and a mug. Habitus fills in its past from the history that Home Assistant has kept.",l1(C,"Add activities"))}progress({overview:C,clock:V}){return C.progress===null?a:o`<label class="progress">
      <span>Reading past use from the history… ${V.percent(C.progress)}</span>
      <progress .value=${C.progress}></progress>
    </label>`}};d([v({attribute:!1})],V1.prototype,"hass",2),d([x()],V1.prototype,"overview",2)});function F5(){return Promise.all([...A2].map(M=>M.refresh()))}var b3,R5,A2,F,A1=n(()=>{"use strict";g();b3=20,R5=500,A2=new Set;F=class{constructor(H,C){this.host=H;this.everyMs=C;this.latest=0;this.busy=!1;this.stale=!1;this.restUntil=0;H.addController(this)}hostConnected(){A2.add(this),this.refresh()}hostDisconnected(){A2.delete(this),clearTimeout(this.timer),this.latest++}ask(H,C,V){let[L,r]=[JSON.stringify(H),C!==this.news];[this.news,this.read]=[C,V],L!==this.question?(this.question=L,this.refresh()):r&&(this.stale=!0,this.busy||this.schedule())}async refresh(){if(!this.read||!A2.has(this))return;clearTimeout(this.timer);let[H,C]=[++this.latest,performance.now()];[this.busy,this.stale]=[!0,!1];let V=await this.read().then(L=>({value:L,error:void 0}),L=>({error:o2(L)}));H===this.latest&&(Object.assign(this,V),this.busy=!1,this.restUntil=C+Math.max(R5,b3*(performance.now()-C)),this.host.requestUpdate(),this.schedule())}schedule(){clearTimeout(this.timer);let H=Math.min(this.restUntil-performance.now(),this.everyMs);this.later(this.stale?H:this.everyMs)}later(H){let C=()=>document.hidden?this.later(R5):this.refresh();this.timer=setTimeout(C,H)}}});function P2(M,H){let C=!1,V=H&&{text:"Undo",action(){C||D5(H,P2),C=!0}},L=document.querySelector("home-assistant");W(L,"hass-notification",{id:"habitus",message:M,action:V,duration:y3})}async function D5(M,H){let[C]=await Promise.allSettled([M().finally(F5),new Promise(V=>setTimeout(V,w3))]);return C.status==="fulfilled"?P2(C.value.message,C.value.undo):H(o2(C.reason)),C.status==="fulfilled"}var y3,w3,B2,E5,E,x1=n(()=>{"use strict";R();A1();g();y3=8e3,w3=600,B2=M=>new Date(Math.round(M*1e3)).toISOString(),E5=({start:M,end:H})=>({start:B2(M),end:B2(H)});E=class{constructor(H,C){this.host=H;this.dialog=C;this.busy=!1}confirm(H){return this.correct("Episode confirmed","confirm_episode",this.identify(H))}delete(H){return this.correct("Episode deleted","delete_episode",this.identify(H))}add(H){let C={activity:this.sensor(H),...E5(H)};return this.correct("Episode added","add_episode",C)}change(H,C){let V=C.start!==H.start||C.end!==H.end,L={...this.identify(H),...V&&E5(C)};if(C.activity===H.activity)return this.correct("Episode changed","trim_episode",L);let r={...L,new_activity:this.sensor(C)};return this.correct("Episode changed","relabel_episode",r)}confirmDay(H){let V=H<this.host.home.clock.today()?"Day confirmed":"Day confirmed so far";return this.correct(V,"confirm_day",{date:N(H)})}markDay(H,C){return this.make(async()=>(await this.call("mark_days",{start_date:N(H),as:C}),{message:`${this.host.home.clock.date(H)} is marked as ${C}`}))}undo(H){return this.make(()=>this.takeBack(H))}end({entity_id:H,name:C}){return this.make(async()=>(await this.call("end_activity",{activity:H}),{message:`${C} has ended`}))}adopt(H,C){return this.make(async()=>{let V={activity:H.entity_id,object:C.entity_id,sustaining:!0};return await this.call("add_object",V),{message:`${C.name} now keeps ${H.name} going, but never starts it`,undo:()=>this.disown(H,C)}})}async disown(H,C){let L=(await this.host.home.read("routines")).find(e=>e.activity===H.id),r=L?.sustaining.find(({id:e})=>e===C.id);return await this.call("remove_object",{activity:(L??H).entity_id,object:(r??C).entity_id}),{message:"Undone"}}async takeBack(H){return await this.call("undo_correction",{correction_id:H}),{message:"Undone"}}sensor({activity:H}){return this.host.home.activity(H)?.entity_id}identify(H){return{activity:this.sensor(H),at:B2(H.start)}}correct(H,C,V){return this.make(async()=>{let{response:L}=await this.call(C,V,!0);return{message:H,undo:()=>this.takeBack(L.correction_id)}})}async make(H){if(this.busy)return!1;this.busy=!0,this.host.requestUpdate();let C=await D5(H,V=>this.dialog?.isOpen()?this.dialog.refuse(V):P2(V));return this.busy=!1,this.host.requestUpdate(),C}call(H,C,V=!1){return this.host.home.connection.sendMessagePromise({type:"call_service",domain:"habitus",service:H,service_data:C,return_response:V})}}});function I(M,H,C,{look:V="",label:L,title:r,disabled:e=!1}={}){let t=e||M.busy;return o`<button
    class=${V}
    aria-label=${L??a}
    title=${r??a}
    aria-disabled=${t}
    @keydown=${i=>i.repeat&&i.key==="Enter"&&i.preventDefault()}
    @click=${i=>!t&&i.detail<2&&C()}
  >
    ${H}
  </button>`}var Z1=n(()=>{"use strict";h()});function R2({routine:M}){return M!=="on_track"&&M!=="learning"}function N1({routine:M}){return M==="unmonitored"}function s1(M){return R2(M)?o`<span class="badge warning">${B3[M.routine]??"Status unknown"}</span>`:a}function u1(M){let H=M.filter(N1).map(({name:V})=>V);if(!H.length)return a;let C=H.length>T2?` and ${H.length-T2} more`:"";return o`<p class="caution" role="status">
    <strong>Not monitored: ${H.slice(0,T2).join(", ")}${C}.</strong>
    Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.
  </p>`}var T2,B3,d2=n(()=>{"use strict";h();T2=5,B3={overdue:"Overdue",running_long:"Running long",unmonitored:"Not monitored"}});var S,D=n(()=>{"use strict";h();S=l`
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
`});var P3,T3,S1,F2=n(()=>{"use strict";h();P();x1();Z1();g();d2();D();P3=2,T3=.01,S1=class extends Z{constructor(){super(...arguments);this.actions=new E(this)}render(){let{activities:C,paused:V}=this.home.overview,L=C.filter(({since:t})=>t!==null),r=C.filter(t=>t.since===null&&R2(t)&&!N1(t)),e=C.some(N1)?"Nothing seen":"Nothing in progress";return L.sort((t,i)=>i.since-t.since),o`
      ${u1(C)}
      <div class="columns">
        <section aria-label="Now">
          <h3>Now</h3>
          ${L.length?L.map(t=>this.inProgress(t)):o`<p class="lead secondary">${e}</p>`}
          ${r.map(t=>o`<div class="row">${this.name(t)}${s1(t)}</div>`)}
          ${V?o`<p class="secondary">Learning is paused.</p>`:a}
        </section>
        <section aria-label="Next">
          <h3>Next</h3>
          ${this.next()}
        </section>
      </div>
    `}name({id:C,name:V,entity_id:L}){return o`<span class="dot" style=${this.home.tint(C)}></span>
      <button class="text clip" @click=${v1(L)}>${V}</button>`}inProgress(C){let V=()=>this.actions.end(C);return o`<div>
      <div class="row lead">${this.name(C)}</div>
      <div class="row wrap detail secondary">
        Since ${this.home.clock.recent(C.since)} ${s1(C)}
        ${this.home.admin?I(this.actions,"End",V,{label:`End ${C.name}`}):a}
      </div>
    </div>`}next(){let{clock:C,overview:V}=this.home,[L,...r]=(V.prediction?.ranking??[]).flatMap(([t,i])=>{let A=this.home.activity(t);return A&&i>=T3?[{activity:A,chance:C.percent(i)}]:[]});if(!L)return o`<p class="lead secondary">Not known yet</p>
        <p class="secondary">It takes a few episodes to learn from.</p>`;let e=V.prediction?.expected_start;return o`<div>
        <div class="row lead">${this.name(L.activity)}</div>
        <p class="row wrap detail secondary">
          ${L.chance} likely${e?`, around ${C.recent(e)}`:""}
          ${N1(L.activity)?s1(L.activity):a}
        </p>
      </div>
      <ul class="row wrap">
        ${r.slice(0,P3).map(({activity:t,chance:i})=>o`<li class="badge clip">${t.name} · ${i}</li>`)}
      </ul>`}};S1.styles=[S,l`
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
    `],d([v({attribute:!1})],S1.prototype,"home",2),S1=d([u("habitus-now-next")],S1)});function E2(M){let H=new URLSearchParams(M);return{last:D1(H.get("date")??""),length:H.get("days")==="7"?7:1}}function D2({last:M,length:H}){let C=new URLSearchParams;return M!==void 0&&C.set("date",N(M)),H!==1&&C.set("days",String(H)),String(C)&&`?${C}`}var $5=n(()=>{"use strict";R()});function c1(M,H){return o`<div class="axis" aria-hidden="true">
    ${M.map(({moment:C,label:V})=>o`<span style="left: ${z(C,H)}%">${V}</span>`)}
  </div>`}function N5(M){let H="";for(let C=0;C<M.length;C+=2)H+=`M${M[C]} 0H${M[C+1]}V1H${M[C]}Z`;return H}function p2({name:M,uses:H,outages:C},V,L){return o`<svg
    class="uses"
    role="img"
    aria-label="Use of ${M}"
    preserveAspectRatio="none"
    viewBox="${L.start-V} 0 ${L.end-L.start} 1"
  >
    <path class="outage" d=${C.length?N5(C):a}>
      <title>Unavailable</title>
    </path>
    <path class="use" d=${H.length?N5(H):a} />
  </svg>`}var h1,m2=n(()=>{"use strict";h();g();h1=l`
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
  .outage {
    fill: var(--warning-color);
    opacity: 0.3;
  }
`});var $2,O1,W5=n(()=>{"use strict";h();P();H1();x1();Z1();R();A1();g();d2();D();m2();$2={start:0,end:86400},O1=class extends Z{constructor(){super(...arguments);this.feed=new F(this,6e4);this.actions=new E(this)}willUpdate(){this.feed.ask(null,this.home,()=>this.home.read("routines"))}render(){return o`<div class="stack">
      ${u1(this.home.overview.activities)}
      <p class="secondary">
        Each dot is a start in the last four weeks, and each band a usual time. A night counts for
        the day on which it starts.
      </p>
      ${f(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map(C=>{let V=this.home.activity(C.activity);return V?this.card(V,C):a})}
      </div>
    </div>`}card(C,{weekdays:V,weekend:L,objects:r,sustaining:e,learned:t}){let{clock:i}=this.home,A=[0,6,12,18].map(m=>({moment:m*3600,label:i.tick(m*3600),midnight:!m}));return o`<section
      class="card stack"
      aria-label=${C.name}
      style=${this.home.tint(C.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${v1(C.entity_id)}>
            ${C.name}
          </button>
        </h2>
        ${s1(C)}${C.routine==="learning"?o`<span class="badge">Still learning</span>`:a}
      </div>
      <div>
        ${c1(A,$2)} ${this.strip("Weekdays",V)}
        ${this.strip("Weekend",L)}
      </div>
      <ul class="row wrap" aria-label="Objects">
        ${r.map(({name:m})=>o`<li class="badge clip">${m}</li>`)}
        ${e.map(({name:m})=>o`<li class="badge clip">${m} <span class="secondary">· keeps it going</span></li>`)}
      </ul>
      ${t.length?o`<div>
              <h3>Also used during it</h3>
              ${this.home.admin?o`<p class="secondary small">Once added, an object keeps the activity going, but never starts it.</p>`:a}
              ${t.map(m=>this.offer(C,m))}
            </div>`:a}
    </section>`}strip(C,V){let{starts:L,usual_times:r}=V,e=r.flatMap(({earliest:t,latest:i})=>[-86400,0,86400].map(A=>({start:t+A,end:i+A}))).filter(({start:t,end:i})=>i>0&&t<86400);return o`<div class="strip" aria-hidden="true">
        ${e.map(t=>o`<i class="band" style=${K(t,$2)}></i>`)}
        ${L.map((t,i)=>o`<i class="start" style="left: ${z(t,$2)}%; top: ${15+70*(i+.5)/L.length}%"></i>`)}
      </div>
      <div class="small caption">
        <span class="secondary">${C}</span>
        <ul aria-label=${C}>
          ${this.describe(V).map(t=>o`<li>${t}</li>`)}
        </ul>
      </div>`}describe({starts:C,duration:V,usual_times:L}){let{clock:r}=this.home;return V===null?["not seen"]:L.length?L.map(({usual:e,duration:t,kept:i,days:A})=>{let m=i<A?`, on ${i} of ${A} days`:"";return`around ${r.timeOfDay(e)}, for ${r.duration(t)}${m}`}):[`${["seen once","seen twice"][C.length-1]??"at no usual time"}, for ${r.duration(V)}`]}offer(C,V){let L=()=>this.actions.adopt(C,V),r=`Add ${V.name} to ${C.name}`;return o`<div class="row">
      <span class="clip grow">${V.name}</span>
      ${this.home.admin?I(this.actions,[b(L2),"Add to activity"],L,{label:r}):a}
    </div>`}};O1.styles=[S,h1,l`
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
        grid-template-columns: 5.5em 1fr;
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
    `],d([v({attribute:!1})],O1.prototype,"home",2),O1=d([u("habitus-routine-view")],O1)});var f1,N2,I5,U5,R3,L1,_5=n(()=>{"use strict";h();P();H1();A1();g();D();f1=12,N2=10,I5=1.7,U5={in_use:"In use",idle:"Idle",unknown:"Unknown"},R3={still:"Still",interfered:"Movement nearby",picked_up:"Picked up",covered:"Covered"},L1=class extends Z{constructor(){super(...arguments);this.search="";this.offset=0;this.feed=new F(this,400)}willUpdate(){let C={search:this.search,offset:this.offset,limit:f1};this.feed.ask(C,null,()=>this.home.read("signals",C))}render(){let{value:C,error:V}=this.feed;return C?C.readers.length?o`<div class="stack">
      ${f(V)}
      <ul class="card stack">
        ${C.readers.map(L=>this.reader(L))}
      </ul>
      ${C.total>f1||this.search||this.offset?this.finder(C.total):a}
      ${C.total||this.search?o`<p class="secondary">A tag at rest draws a flat line, and one that moves scatters. If a tag is read weakly, turn it or bring an antenna closer.</p>`:j(X1,"No tagged objects","Stick a tag on something, add an object, and pick it up when asked.",l1(this.home,"Add an object"))}
      <div class="cards">${C.objects.map(L=>this.object(L))}</div>
    </div>`:j(X1,"No RFID reader","Habitus works without one. With a UHF reader, a sticker on a mug or a book tells when it is picked up.",l1(this.home,"Add a reader")):f(V)}reader({name:C,connected:V,reports_phase:L,unplugged:r}){let e=t=>o`<span class="badge warning">${t}</span>`;return o`<li class="row wrap">
      ${b(X1)}<span class="clip grow">${C}</span>
      ${L===!1?e("Reports no phase"):a}
      ${r.map(t=>e(`Antenna ${t} unplugged`))}
      ${V?o`<span class="badge good">Connected</span>`:e("Not connected")}
    </li>`}finder(C){let{offset:V}=this;return o`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder="Find an object"
        aria-label="Find an object"
        @input=${r=>[this.search,this.offset]=[r.target.value,0]}
      />
      <span class="secondary"
        >${Math.min(V+1,C)}–${Math.min(V+f1,C)} of ${C}</span
      >
      ${y(C2,"Previous objects",()=>this.offset-=f1,!V)}
      ${y(H2,"Next objects",()=>this.offset+=f1,V+f1>=C)}
    </div>`}object({name:C,entity_id:V,usage:L,tags:r}){return o`<section class="card stack" aria-label=${C}>
      <div class="row">
        <h2 class="row clip grow">
          <button class="text clip" @click=${v1(V)}>${C}</button>
        </h2>
        <span class="badge ${L==="in_use"?"good":""}"
          >${U5[L]??U5.unknown}</span
        >
      </div>
      ${r.map(e=>this.tag(e))}
    </section>`}tag({epc:C,state:V,read_rate:L,rssi:r,quality:e,trace:t}){let i=t.map(([A,m])=>`M${-A} ${-m}h0`).join("");return o`<div>
      <svg
        class="trace"
        role="img"
        aria-label="Phase over the last ${N2} seconds"
        preserveAspectRatio="none"
        viewBox="${-N2} ${-I5} ${N2} ${2*I5}"
      >
        <path d=${i||a} />
      </svg>
      <div class="row wrap small facts">
        <span class="grow">${R3[V]??"Not heard"}</span>
        <span class="secondary">${L.toFixed(1)} reads/s</span>
        ${r===null?a:o`<span class="secondary">${Math.round(r)} dBm</span>`}
        <meter
          aria-label="Signal quality"
          title="Signal quality"
          max="100"
          low="30"
          high="60"
          optimum="100"
          .value=${e}
        ></meter>
        <span class="secondary" title=${C}>…${C.slice(-6)}</span>
      </div>
    </div>`}};L1.styles=[S,l`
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
    `],d([v({attribute:!1})],L1.prototype,"home",2),d([x()],L1.prototype,"search",2),d([x()],L1.prototype,"offset",2),L1=d([u("habitus-tags-view")],L1)});var d1,n2,g1,W2=n(()=>{d1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},n2=M=>(...H)=>({_$litDirective$:M,values:H}),g1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var J7,Q5,F3,G5,z5=n(()=>{o1();({I:J7}=d5),Q5=M=>M.strings===void 0,F3={},G5=(M,H=F3)=>M._$AH=H});var k1,K5=n(()=>{o1();W2();z5();k1=n2(class extends g1{constructor(M){if(super(M),M.type!==d1.PROPERTY&&M.type!==d1.ATTRIBUTE&&M.type!==d1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Q5(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[H]){if(H===k||H===a)return H;let C=M.element,V=M.name;if(M.type===d1.PROPERTY){if(H===C[V])return k}else if(M.type===d1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return k}else if(M.type===d1.ATTRIBUTE&&C.getAttribute(V)===H+"")return k;return G5(M),H}})});var v2=n(()=>{K5()});var q,j5=n(()=>{"use strict";h();P();v2();R();g();D();q=class extends Z{constructor(){super(...arguments);this.heading="";this.day=0;this.latest=0}willUpdate(C){C.has("day")&&(this.typed=void 0)}render(){return o`<input
        type="date"
        aria-label="Date"
        min=${E1}
        max=${N(this.latest)}
        .value=${k1(this.typed??N(this.day))}
        @input=${this.pick}
        @blur=${()=>this.typed=void 0}
        @click=${C=>C.target.showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`}pick(C){this.typed=C.target.value;let V=D1(this.typed);V!==void 0&&V<=this.latest&&W(this,"picked",V)}};q.styles=[S,l`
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
    `],d([v()],q.prototype,"heading",2),d([v({type:Number})],q.prototype,"day",2),d([v({type:Number})],q.prototype,"latest",2),d([x()],q.prototype,"typed",2),q=d([u("habitus-date-field")],q)});var E3,I2,q5=n(()=>{o1();W2();E3={},I2=n2(class extends g1{constructor(){super(...arguments),this.ot=E3}render(M,H){return H()}update(M,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return k}else if(this.ot===H)return k;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var Y5=n(()=>{q5()});function l2(M,H,C){let V=H.end-H.start,L=D3.find(p=>p/V*C>=U2)??86400,r=Math.min(L,3600/2),[e,t]=[[],M.startOf(M.dayOf(H.start))],i=t+Math.ceil((H.start-t)/r)*r,A=M.wall(i-r);for(let p=i;p<H.end;p+=r){let O=M.wall(p),B=Math.floor(O/86400),_=B>Math.floor(A/86400);if(_&&V>9e4){let A3=86400/V*C>=U2,d3=M.dateAs(B,{weekday:"short",day:A3?"numeric":void 0});e.push({moment:p,label:d3,midnight:_})}else O%L===0&&e.push({moment:p,label:M.tick(O),midnight:_});A=O}let m=H.end-.7*U2/C*V;return e.map(p=>p.moment>m&&L<86400?{...p,label:""}:p)}var D3,U2,_2=n(()=>{"use strict";R();D3=[5,15,30,60,120,180,360,720,1440].map(M=>M*60),U2=53});var x2,Q2=n(()=>{"use strict";h();x2=l`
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
`});var Z2,U,X5=n(()=>{"use strict";h();P();v2();R();g();D();Z2=62,U=class extends Z{constructor(){super(...arguments);this.now=0}willUpdate(C){if(!C.has("span"))return;let{clock:V,span:L}=this;this.texts={start:V.fieldText(L.start),end:V.fieldText(L.end)},this.mistake=void 0}render(){return o`<div class="fields">
        ${this.field("start","Start time")}${this.field("end","End time")}
      </div>
      ${f(this.mistake)}`}field(C,V){let L=r=>{this.texts={...this.texts,[C]:r.target.value};let e=this.read();this.mistake=typeof e=="string"?e:void 0,W(this,"typed",this.mistake?null:e)};return o`<label>
      <span class="secondary small">${V}</span>
      <input
        type="datetime-local"
        min="${E1}T00:00"
        max="${N(this.clock.today())}T23:59"
        .value=${k1(this.texts[C])}
        @input=${L}
      />
    </label>`}read(){let[C,V]=[this.moments("start"),this.moments("end")];if(!C||!V)return"Give a whole date and time for the start and the end.";if(!C.length||!V.length)return"The clocks went forward over that time.";let L=C.flatMap(e=>V.map(t=>({start:e,end:t}))).filter(({start:e,end:t})=>t>e),r=$1(L,({start:e,end:t})=>Math.abs(e-this.span.start)+Math.abs(t-this.span.end));return r?r.end>Math.max(this.now,Date.now()/1e3)?"That time has not come yet.":r.end-r.start>Z2*86400?`An episode can be at most ${Z2} days long.`:r:"The end must be after the start. For a night, check the dates."}moments(C){let{clock:V,texts:L}=this,r=[this.original[C],this.span[C]].find(e=>V.fieldText(e)===L[C]);return r===void 0?V.momentsOf(L[C]):[r]}};U.styles=[S,l`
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
    `],d([v({attribute:!1})],U.prototype,"clock",2),d([v({attribute:!1})],U.prototype,"span",2),d([v({attribute:!1})],U.prototype,"original",2),d([v({type:Number})],U.prototype,"now",2),d([x()],U.prototype,"texts",2),d([x()],U.prototype,"mistake",2),U=d([u("habitus-span-fields")],U)});var $3,N3,W3,T,J5=n(()=>{"use strict";h();P();v2();H1();x1();_2();Z1();R();Q2();A1();g();X5();D();m2();$3=900,N3=260,W3=10,T=class extends Z{constructor(){super(...arguments);this.mistyped=!1;this.around=new F(this,6e4);this.actions=new E(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}willUpdate(C){C.has("draft")&&(this.edited=this.span=this.draft,this.draft.view?this.view=this.draft.view:this.frame());let V=Math.floor(this.view.start/86400)*86400,L=Math.min(Math.ceil(this.view.end/86400)*86400,V+Z2*86400),r={start:V,end:L};this.around.ask(r,this.home,()=>this.home.read("timeline",r))}firstUpdated(){this.dialog.showModal()}get editable(){return this.home.admin&&!this.draft.episode?.in_progress}setTimes(C){[this.span,this.edited,this.mistyped]=[C,{...this.edited,...C},!1]}frame(){let{start:C,end:V}=this.edited,L=Math.min(Math.max($3,(V-C)/2),86400),r=Math.max(V,Date.now()/1e3-60);this.view={start:Math.floor((C-L)/60)*60,end:Math.ceil(Math.min(V+L,r)/60)*60}}render(){let{edited:C,home:V,draft:L}=this,{clock:r}=V,e=L.episode?V.activity(L.activity)?.name:"Add an episode",t=i=>{i.target===this.dialog&&i.detail<2&&this.dialog.close()};return o`<dialog
      aria-labelledby="title"
      style=${V.tint(C.activity)}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${t}
    >
      <div class="stack">
        <header class="row">
          ${y(V2,"Close",()=>this.dialog.close())}
          <div class="grow clip">
            <h2 id="title" class="clip">${e}</h2>
            <p class="secondary">${r.datedRange(C)} · ${r.length(C)}</p>
          </div>
        </header>
        ${this.editable?[this.activityChoice(),this.timeFields()]:a}
        <p>${this.reason()}</p>
        <div class="chart">
          <span></span>${c1(l2(r,this.view,N3),this.view)}
          ${this.objects().map(i=>this.objectRow(i))}
          ${this.editable?[this.slider("start","Start"),this.slider("end","End")]:a}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${f(this.refusal??this.around.error)}
          ${V.admin?this.buttons():a}
        </div>
      </div>
    </dialog>`}reason(){let{episode:C}=this.draft;return C?C.confirmed?"This was confirmed or entered by hand, and Habitus learns from it.":C.evidence.length?C.in_progress?"It is in progress because of these objects:":"It was recognised from these objects:":"No object is on record as its reason.":"Habitus will learn from the objects that were in use."}activityChoice(){return o`<div class="row">
      <label class="secondary" for="activity">Activity</label>
      <select id="activity" class="grow" @change=${V=>this.edited={...this.edited,activity:V.target.value}}>
        ${this.home.overview.activities.map(({id:V,name:L})=>o`<option value=${V} ?selected=${V===this.edited.activity}>${L}</option>`)}
      </select>
    </div>`}timeFields(){let C=({detail:V})=>{this.mistyped=!V,V&&(this.setTimes(V),this.frame())};return o`<habitus-span-fields
      .clock=${this.home.clock}
      .span=${this.span}
      .original=${this.draft}
      .now=${this.around.value?.now??0}
      @typed=${C}
    ></habitus-span-fields>`}overlap(){let{activity:C,start:V,end:L}=this.edited;if(C===this.draft.episode?.activity||this.actions.busy)return a;let r=this.around.value?.episodes.find(e=>e.activity===C&&e.start<L&&e.end>V);return!r||r.in_progress?a:o`<p class="secondary">
      It will be joined with the episode of ${this.home.clock.range(r)}.
    </p>`}objects(){let{start:C=0,objects:V=[]}=this.around.value??{},L=({uses:t},{start:i,end:A})=>t.some((m,p)=>p%2===0&&C+m<=A&&C+t[p+1]>=i),r=({activities:t})=>Number(t.includes(this.edited.activity)),e=t=>Number(L(t,this.edited));return V.filter(t=>L(t,this.view)).sort((t,i)=>this.share(i)-this.share(t)||r(i)-r(t)||e(i)-e(t)).slice(0,W3)}share({id:C}){let V=this.draft.episode?.evidence??[],L=V.find(([r])=>r===C)?.[1]??0;return L>0?L/V.reduce((r,[,e])=>r+Math.max(e,0),0):0}objectRow(C){let V=this.share(C);return o`<span class="row name ${V?"":"secondary"}">
        <span class="clip grow" title=${C.name}>${C.name}</span>
        ${V?o`<span class="small" title="Share of the evidence">${this.home.clock.percent(V)}</span>`:a}
      </span>
      <div class="track">
        <i style=${K(this.edited,this.view)}></i
        >${p2(C,this.around.value.start,this.view)}
      </div>`}slider(C,V){let{edited:L,view:r}=this,e=this.home.clock.time(L[C]),t=i=>{let A=r.start+i.target.valueAsNumber*60,m=(this.around.value?.now??r.end)-(C==="start"?60:0),[p,{start:O,end:B}]=[Math.min(A,m),this.edited],_=C==="start"?{start:p,end:Math.max(B,p+60)}:{start:Math.min(O,p-60),end:p};this.setTimes(_)};return o`<span class="row name"><span class="grow secondary">${V}</span>${e}</span>
      <input
        type="range"
        aria-label=${V}
        aria-valuetext=${e}
        .max=${String((r.end-r.start)/60)}
        .value=${k1(String(Math.floor((L[C]-r.start)/60)))}
        @input=${t}
        @change=${this.frame}
      />`}buttons(){let{edited:C,actions:V}=this,{episode:L}=this.draft,r=(t,i,A)=>I(V,t,()=>this.submit(A),{look:i,disabled:this.mistyped&&i==="filled"});if(!L)return o`<footer>${r("Add","filled",()=>V.add(C))}</footer>`;if(L.in_progress)return o`<footer>
        ${r("End now","filled",()=>V.end(this.home.activity(L.activity)))}
      </footer>`;let e=this.mistyped||["activity","start","end"].some(t=>C[t]!==L[t]);return o`<footer>
      ${r("Delete","danger",()=>V.delete(L))}
      ${e?r("Save","filled",()=>V.change(L,C)):L.confirmed?a:r("Confirm","filled",()=>V.confirm(L))}
    </footer>`}async submit(C){this.refusal=void 0,await C()&&this.dialog.close()}};T.styles=[S,h1,x2,l`
      header p {
        white-space: normal;
      }
      .chart {
        display: grid;
        grid-template-columns: minmax(120px, 30%) minmax(0, 1fr);
        column-gap: 12px;
        align-items: center;
        direction: ltr;
      }
      .name {
        min-width: 0;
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
    `],d([v({attribute:!1})],T.prototype,"home",2),d([v({attribute:!1})],T.prototype,"draft",2),d([x()],T.prototype,"edited",2),d([x()],T.prototype,"view",2),d([x()],T.prototype,"mistyped",2),d([x()],T.prototype,"span",2),d([x()],T.prototype,"refusal",2),d([C1("dialog")],T.prototype,"dialog",2),T=d([u("habitus-episode-dialog")],T)});var C3,H3=n(()=>{"use strict";h();C3=l`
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
    button.episode {
      top: 10px;
    }
  }
`});var I3,U3,_3,w,G2=n(()=>{"use strict";h();P();Y5();_2();R();J5();H3();g();D();m2();I3=4,U3=16,_3={paused:"Learning was paused",away:"Everyone was away",unusual:"Marked as unusual",blind:"Habitus was not running",forgotten:"Forgotten"},w=class extends Z{constructor(){super(...arguments);this.activities=[];this.zoom=1;this.drawable=!1;this.width=0;this.resizes=new ResizeObserver(([{contentRect:C}])=>requestAnimationFrame(()=>this.width=C.width));this.middle=.5}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}open(C){this.draft=C}get labelWidth(){return Math.round(a2(this.width*.36,96,150))}get trackWidth(){return Math.floor(this.width-this.labelWidth)*this.zoom}willUpdate(C){if(!C.has("zoom")||!this.scroller)return;let[V,{now:L,end:r}]=[C.get("zoom"),this.timeline],e=this.scroller.scrollLeft/(this.trackWidth/this.zoom)/V,t=z(L,this.timeline)/100,i=L<r&&e<=t&&t<=e+1/V;this.middle=i?t:e+.5/V}updated(C){!C.has("zoom")||!this.scroller||(this.scroller.scrollLeft=this.trackWidth*(this.middle-.5/this.zoom))}render(){if(!this.width)return a;let{home:C,timeline:V,trackWidth:L}=this,r=l2(C.clock,V,L),e=t=>o`<div class="lane ruler">
        <h3 class="label">${t}</h3>
        ${c1(r,V)}
      </div>`;return o`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${L}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${r.map(({moment:t,midnight:i})=>o`<i class=${i?"midnight":"line"} style="left: ${z(t,V)}%"></i>`)}
            ${V.now<V.end?o`<i class="future" style=${K({...V,start:V.now},V)}></i>`:a}
          </div>
          ${e("")} ${this.modes()}
          ${this.activities.map(t=>this.activityLane(t))}
          ${I2([V,L,C.clock],()=>this.objectLanes(e("Objects")))}
        </div>
      </div>
      ${this.draft?o`<habitus-episode-dialog .home=${C} .draft=${this.draft} @closed=${()=>this.draft=void 0}></habitus-episode-dialog>`:a}`}modes(){let{timeline:C,home:V}=this,L=C.modes.filter(({start:r,end:e})=>e-r>300);return L.length?o`<div class="lane object">
      <span class="label clip">Not counted</span>
      <div class="track">
        ${L.map(r=>{let e=_3[r.mode]??"Not counted",t=`${e}, ${V.clock.datedRange(r)}`;return o`<i
            class="mode"
            role="img"
            aria-label=${t}
            title=${t}
            style=${K(r,C)}
            ><span>${e}</span></i
          >`})}
      </div>
    </div>`:a}activityLane({id:C,name:V}){let{timeline:L,drag:r,home:e}=this,t=r?.activity===C&&this.dragged(r),i=()=>L.episodes.filter(({activity:A})=>A===C).map((A,m)=>this.episode(A,V,m));return o`<div class="lane activity" role="group" aria-label=${V} style=${e.tint(C)}>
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
        ${I2([L,C,V,e.clock],i)}
        ${t?o`<i class="ghost" style=${K(t,L)}><span>${e.clock.range(t)}</span></i>`:a}
      </div>
    </div>`}episode(C,V,L){let[{clock:r},{start:e,end:t}]=[this.home,this.timeline],i=t-e>9e4?`${r.date(r.dayOf(C.start))}, `:"",A=C.in_progress?", in progress":C.confirmed?", confirmed":"",m=`${V}, ${i}${r.range(C)}${A}`;return o`<button
      class="episode ${C.confirmed?"confirmed":""} ${C.in_progress?"open":""}"
      style=${K(C,this.timeline)}
      aria-label=${m}
      title=${m}
      tabindex=${L?-1:0}
      @click=${()=>this.open({...C,episode:C})}
    ></button>`}objectLanes(C){let{timeline:V}=this,L=new Set(this.activities.map(({id:t})=>t)),r=L.size===this.home.overview.activities.length,e=V.objects.filter(({activities:t})=>r||t.some(i=>L.has(i)));return e.length?o`${C}${e.map(t=>o`<div class="lane object">
          <span class="label" title=${t.name}><span class="clip">${t.name}</span></span>
          ${p2(t,V.start,V)}
        </div>`)}`:a}step(C){let V=C.target,L=[...this.renderRoot.querySelectorAll(".track:has(.episode)")],r=L.indexOf(V.parentElement),e=p=>[...L[p]?.querySelectorAll(".episode")??[]],t=p=>Math.abs(p.offsetLeft-V.offsetLeft),i=p=>$1(e(p),t),A=e(r),m={ArrowLeft:A[A.indexOf(V)-1],ArrowRight:A[A.indexOf(V)+1],ArrowUp:i(r-1),ArrowDown:i(r+1),Home:A[0],End:A.at(-1)};r<0||!(C.key in m)||C.altKey||(C.preventDefault(),m[C.key]?.focus())}pressNearest({target:C,currentTarget:V,clientX:L}){if(C!==V||this.draft)return;let r=t=>{let{left:i,right:A}=t.getBoundingClientRect();return Math.max(i-L,L-A)},e=$1([...C.querySelectorAll("button")],r);e&&r(e)<=U3&&e.click()}momentAt(C){let{left:V,width:L}=C.currentTarget.getBoundingClientRect(),{start:r,end:e,now:t}=this.timeline,i=r+(C.clientX-V)/L*(e-r);return a2(Math.round(i/60)*60,r,Math.min(e,t))}dragged({from:C,to:V}){return{start:Math.min(C,V),end:Math.max(C,V)}}grab(C,V){!this.drawable||C.button||C.target!==C.currentTarget||(C.target.setPointerCapture(C.pointerId),this.drag={activity:V,from:this.momentAt(C),to:this.momentAt(C)})}pull(C){this.drag&&(this.drag={...this.drag,to:this.momentAt(C)})}release(){if(!this.drag)return;let[C,{start:V,end:L}]=[this.dragged(this.drag),this.timeline];(C.end-C.start)/(L-V)*this.trackWidth>=I3&&this.open({activity:this.drag.activity,...C}),this.drag=void 0}};w.styles=[S,h1,C3],d([v({attribute:!1})],w.prototype,"home",2),d([v({attribute:!1})],w.prototype,"timeline",2),d([v({attribute:!1})],w.prototype,"activities",2),d([v({type:Number,reflect:!0})],w.prototype,"zoom",2),d([v({type:Boolean})],w.prototype,"drawable",2),d([x()],w.prototype,"width",2),d([x()],w.prototype,"drag",2),d([x()],w.prototype,"draft",2),d([C1(".scroller")],w.prototype,"scroller",2),w=d([u("habitus-lanes")],w)});var Q3,Y,V3=n(()=>{"use strict";h();P();H1();x1();Z1();Q2();g();D();Q3=[["away","Away","Nobody was at home."],["unusual","Unusual","Illness or guests, for example."],["usual","Usual","Remove the day's marks."]],Y=class extends Z{constructor(){super(...arguments);this.day=0;this.actions=new E(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}render(){return o`<button @click=${this.open}>${b(h5)}Mark day</button>
      <dialog aria-labelledby="title">
        <div class="stack">
          <header class="row">
            ${y(V2,"Close",()=>this.dialog.close())}
            <h2 id="title">Mark ${this.home.clock.date(this.day)}</h2>
          </header>
          <p>Habitus learns nothing of the routine from an away or unusual day.</p>
          ${Q3.map(([C,V,L])=>o`<div class="row">
                ${I(this.actions,V,()=>this.mark(C),{look:"tonal"})}
                <span class="secondary">${L}</span>
              </div>`)}
          ${f(this.refusal)}
        </div>
      </dialog>`}open(){this.refusal=void 0,this.dialog.showModal()}async mark(C){await this.actions.markDay(this.day,C)&&this.dialog.close()}};Y.styles=[S,x2,l`
      .tonal {
        width: 96px;
      }
    `],d([v({attribute:!1})],Y.prototype,"home",2),d([v({type:Number})],Y.prototype,"day",2),d([x()],Y.prototype,"refusal",2),d([C1("dialog")],Y.prototype,"dialog",2),Y=d([u("habitus-mark-day")],Y)});function L3({corrections:M,start:H}){let C=M.filter(V=>V.kind==="review"&&V.start<=H);return Math.max(...C.map(({end:V})=>V))}var G3,z3,K3,X,M3=n(()=>{"use strict";h();P();H1();x1();Z1();R();j5();A1();G2();V3();g();D();G3=16,z3=5,K3={confirm:"confirmation",relabel:"relabelling",trim:"change of times",delete:"deletion",add:"addition",manual:"start or end by hand",review:"confirmation of the day"};X=class extends Z{constructor(){super(...arguments);this.zoom=1;this.current=!1;this.feed=new F(this,3e4);this.actions=new E(this)}get today(){return this.home.clock.today()}get last(){return Math.min(this.period.last??this.today,this.today)}get length(){return this.period.length}willUpdate(){let C=this.home.clock.days(this.last-this.length+1,this.last),V=this.feed.value;this.current=V?.start===C.start&&V.end===C.end,this.feed.ask(C,this.home,()=>this.home.read("timeline",C))}render(){let{home:C,zoom:V,feed:L}=this,r=L.value;return o`<div class="stack" aria-busy=${!this.current}>
      <div class="row wrap toolbar">
        ${this.navigation()}${r&&this.current?this.partlyConfirmed(r):a}${this.scale()}
      </div>
      ${f(L.error)}
      ${r?o`<habitus-lanes
                .home=${C}
                .timeline=${r}
                .activities=${C.overview.activities}
                .zoom=${V}
                .drawable=${C.admin}
              ></habitus-lanes>
              <div class="row wrap toolbar footer">
                <p class="secondary small">${this.hint(r)}</p>
                ${C.admin?this.corrections(r):a}
              </div>`:a}
    </div>`}go(C,V=this.length){V!==this.length&&(this.zoom=1);let L={last:C<this.today?C:void 0,length:V};W(this,"period-chosen",L)}navigation(){let[{last:C,length:V},{clock:L}]=[this,this.home],r=V===1?"day":"week";return o`<div class="row navigation">
      ${y(C2,`Previous ${r}`,()=>this.go(C-V))}
      <habitus-date-field
        .heading=${V===1?L.date(C):L.dateRange(C-V+1,C)}
        .day=${C}
        .latest=${this.today}
        @picked=${({detail:e})=>this.go(e)}
      ></habitus-date-field>
      ${y(H2,`Next ${r}`,()=>this.go(C+V),C>=this.today)}
      <button ?disabled=${C>=this.today} @click=${()=>this.go(this.today)}>Today</button>
    </div>`}scale(){let C=(V,L)=>o`<button
        class=${this.length===V?"tonal":""}
        aria-pressed=${this.length===V}
        @click=${()=>this.go(this.last,V)}
      >
        ${L}
      </button>`;return o`<div class="row scale">
      ${C(1,"Day")}${C(7,"Week")}<span class="grow"></span>
      ${y(k5,"Zoom out",()=>this.zoom/=2,this.zoom===1)}
      ${y(b5,"Zoom in",()=>this.zoom*=2,this.zoom===G3)}
    </div>`}hint({episodes:C,objects:V}){let L=this.home.admin?" Drag along a row to add one.":"";return C.length?`Select an episode to see why.${L} Underlined ones are confirmed.`:V.length?`Objects were used, but no episode was recognised.${L}`:"No object was used in this period."}corrections(C){let{corrections:V,start:L,end:r,now:e}=C,t=V.at(-1),i=()=>{let A=Math.floor((e<r?e:r-86400/2)/60)*60;this.lanes.open({activity:this.home.overview.activities[0].id,start:A-3600,end:A,view:{start:Math.min(L,A-3600),end:e<r?A:r}})};return o`<div class="row wrap edits">
      <div class="row">
        ${t?this.undoButton(t):a}
        <button @click=${i}>${b(L2)}Add episode</button>
      </div>
      ${this.length===1?this.dayControls(C):a}
    </div>`}undoButton({id:C,kind:V,start:L}){let e={title:`Undo the ${K3[V]??"correction"} at ${this.home.clock.recent(L)}`,disabled:!this.current};return I(this.actions,[b(B5),"Undo"],()=>this.actions.undo(C),e)}dayControls(C){let V=L3(C),L=V>=C.end,r=I(this.actions,[b(O5),L?"Day confirmed":"Confirm day"],()=>this.actions.confirmDay(this.last),{look:"tonal",title:"Everything shown is right, and nothing is missing",disabled:L||!this.current||C.now-V<z3});return o`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${r}
    </div>`}partlyConfirmed(C){let V=L3(C);return this.length>1||V<=C.start||V>=C.end?a:o`<span class="badge good">Confirmed until ${this.home.clock.time(V)}</span>`}};X.styles=[S,l`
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
      .edits {
        margin-inline-start: auto;
        justify-content: flex-end;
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
    `],d([v({attribute:!1})],X.prototype,"home",2),d([v({attribute:!1})],X.prototype,"period",2),d([x()],X.prototype,"zoom",2),d([C1("habitus-lanes")],X.prototype,"lanes",2),X=d([u("habitus-timeline-view")],X)});var t3={};j2(t3,{Panel:()=>J});var r3,e3,J,i3=n(()=>{"use strict";h();P();H1();e2();w2();F2();g();$5();W5();D();_5();M3();r3={timeline:"Timeline",routines:"Routines",tags:"Tags"},e3=["popstate","location-changed"],J=class extends V1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""};this.period=E2(location.search);this.readAddress=()=>this.period=E2(location.search)}connectedCallback(){super.connectedCallback();for(let C of e3)window.addEventListener(C,this.readAddress);this.readAddress()}disconnectedCallback(){super.disconnectedCallback();for(let C of e3)window.removeEventListener(C,this.readAddress)}choose({detail:C}){this.period=C,history.replaceState(history.state,"",location.pathname+D2(C))}get page(){let C=this.route.path.slice(1);return Object.hasOwn(r3,C)?C:"timeline"}render(){let C=this.narrow||this.hass?.dockedSidebar==="always_hidden";return o`<header class="row">
        ${C?y(y5,"Sidebar",()=>W(this,"hass-toggle-menu")):a}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${Object.entries(r3).map(([V,L])=>o`<a href="/habitus/${V}${D2(this.period)}" aria-current=${V===this.page?"page":a}>${L}</a>`)}
        </nav>
        ${this.home?.admin?o`<a class="button round" href=${r2} aria-label="Habitus settings" title="Habitus settings">${b(f5)}</a>`:a}
      </header>
      <main><div class="stack">${this.obstacle()??this.content(this.home)}</div></main>`}content(C){return this.page==="tags"?o`<habitus-tags-view .home=${C}></habitus-tags-view>`:C.overview.activities.length?this.page==="routines"?o`${this.progress(C)}<habitus-routine-view
          .home=${C}
        ></habitus-routine-view>`:o`${this.progress(C)}
      <div class="card"><habitus-now-next .home=${C}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${C}
          .period=${this.period}
          @period-chosen=${this.choose}
        ></habitus-timeline-view>
      </div>`:this.noActivities(C)}};J.styles=[S,l`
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
      :host([narrow]) nav {
        justify-content: center;
      }
      nav a {
        display: flex;
        align-items: center;
        padding: 2px min(16px, 3vw) 0;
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
    `],d([v({type:Boolean,reflect:!0})],J.prototype,"narrow",2),d([v({attribute:!1})],J.prototype,"route",2),d([x()],J.prototype,"period",2),J=d([u("habitus-panel")],J)});var o3={};j2(o3,{Card:()=>p1});function q3({hours_to_show:M=1,entities:H=[]}){if(!(M>=1&&M<=z2))throw new Error(`hours_to_show must be a number from 1 to ${z2}.`);if(!Array.isArray(H)||H.some(C=>typeof C!="string"))throw new Error("entities must be a list of activity sensors.")}var z2,W1,j3,p1,Y3,a3=n(()=>{"use strict";h();P();R();A1();w2();G2();F2();g();d2();D();z2=168,W1={hours_to_show:12,show_now_next:!0,show_timeline:!0,show_objects:!1},j3={title:"Title",hours_to_show:"Hours to show",entities:"Activities on the timeline",show_now_next:"Show now and next",show_timeline:"Show the timeline",show_objects:"Show object use"};p1=class extends V1{constructor(){super(...arguments);this.config=W1;this.feed=new F(this,3e4)}static getStubConfig(){return W1}static getConfigForm(){let C=["show_now_next","show_timeline","show_objects"],V={integration:"habitus",domain:"binary_sensor",device_class:"running"};return{schema:[{name:"title",selector:{text:{}}},{name:"hours_to_show",default:W1.hours_to_show,selector:{number:{min:1,max:z2,mode:"box"}}},...C.map(L=>({name:L,default:W1[L],selector:{boolean:{}}})),{name:"entities",selector:{entity:{multiple:!0,filter:V}}}],computeLabel:({name:L})=>j3[L],computeHelper:({name:L})=>L==="entities"?"With none chosen, it shows those that happened in the period.":void 0}}setConfig(C){q3(C),this.config={...W1,...C}}getCardSize(){return 2*Number(this.config.show_now_next)+4*Number(this.config.show_timeline)}getGridOptions(){return{columns:12,min_columns:6}}willUpdate(){super.willUpdate();let{home:C,config:V}=this;C?.overview.status!=="ready"||!V.show_timeline||this.feed.ask(V,C,()=>{let[L,r]=[Math.round(Date.now()/1e3),V.hours_to_show*3600];return C.read("timeline",{start:L-r,end:L+r/30,objects:V.show_objects})})}render(){return o`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle()??this.content(this.home)}</div>
    </ha-card>`}content(C){if(!C.overview.activities.length)return this.noActivities(C);let{show_now_next:V,show_timeline:L,entities:r=[]}=this.config,{activities:e}=C.overview,t=e.filter(({entity_id:m})=>r.includes(m)),i=r.filter(m=>!t.some(({entity_id:p})=>p===m)),A=r.length?t:e;return o`${this.progress(C)}
    ${i.map(m=>f(`${m} is not the sensor of a Habitus activity. It may have been renamed or deleted.`))}
    ${V?o`<habitus-now-next .home=${C}></habitus-now-next>`:u1(A)}
    ${L&&A.length?this.timeline(C,A):a}`}timeline(C,V){let[{value:L,error:r},{entities:e=[]}]=[this.feed,this.config];if(!L||r)return f(r);let t=new Set(L.episodes.map(({activity:A})=>A)),i=V.filter(({id:A})=>e.length||t.has(A));return i.length?o`<habitus-lanes
      .home=${C}
      .timeline=${L}
      .activities=${i}
    ></habitus-lanes>`:o`<p class="secondary">No episodes in this period.</p>`}};p1.styles=[S,l`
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
    `],d([x()],p1.prototype,"config",2),p1=d([u("habitus-card")],p1);Y3=window;(Y3.customCards??=[]).push({type:"habitus-card",name:"Habitus",description:"What the household is doing, what comes next, and the last hours as a timeline.",preview:!0})});customElements.whenDefined("home-assistant").then(()=>Promise.all([Promise.resolve().then(()=>(i3(),t3)),Promise.resolve().then(()=>(a3(),o3))]));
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
