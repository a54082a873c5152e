var r5=Object.defineProperty;var R3=Object.getOwnPropertyDescriptor;var p=(M,H,C)=>()=>{if(C)throw C[0];try{return M&&(H=M(M=0)),H}catch(V){throw C=[V],V}};var t5=(M,H)=>{for(var C in H)r5(M,C,{get:H[C],enumerable:!0})};var n=(M,H,C,V)=>{for(var L=V>1?void 0:V?R3(H,C):H,e=M.length-1,r;e>=0;e--)(r=M[e])&&(L=(V?r(H,C,L):r(L))||L);return V&&L&&r5(H,C,L),L};var K1,X1,k2,i5,F1,o5,Z,a5,b2,y2=p(()=>{K1=globalThis,X1=K1.ShadowRoot&&(K1.ShadyCSS===void 0||K1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,k2=Symbol(),i5=new WeakMap,F1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==k2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(X1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=i5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&i5.set(C,H))}return H}toString(){return this.cssText}},o5=M=>new F1(typeof M=="string"?M:M+"",void 0,k2),Z=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,e)=>V+(r=>{if(r._$cssResult$===!0)return r.cssText;if(typeof r=="number")return r;throw Error("Value passed to 'css' function must be a 'css' function result: "+r+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[e+1],M[0]);return new F1(C,M,k2)},a5=(M,H)=>{if(X1)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=K1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},b2=X1?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return o5(C)})(M):M});var F3,E3,D3,_3,$3,N3,J1,A5,W3,I3,E1,D1,Y1,d5,G,_1=p(()=>{y2();y2();({is:F3,defineProperty:E3,getOwnPropertyDescriptor:D3,getOwnPropertyNames:_3,getOwnPropertySymbols:$3,getPrototypeOf:N3}=Object),J1=globalThis,A5=J1.trustedTypes,W3=A5?A5.emptyScript:"",I3=J1.reactiveElementPolyfillSupport,E1=(M,H)=>M,D1={toAttribute(M,H){switch(H){case Boolean:M=M?W3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},Y1=(M,H)=>!F3(M,H),d5={attribute:!0,type:String,converter:D1,reflect:!1,useDefault:!1,hasChanged:Y1};Symbol.metadata??=Symbol("metadata"),J1.litPropertyMetadata??=new WeakMap;G=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=d5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&E3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:e}=D3(this.prototype,H)??{get(){return this[C]},set(r){this[C]=r}};return{get:L,set(r){let i=L?.call(this);e?.call(this,r),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??d5}static _$Ei(){if(this.hasOwnProperty(E1("elementProperties")))return;let H=N3(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(E1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(E1("properties"))){let C=this.properties,V=[..._3(C),...$3(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(b2(L))}else H!==void 0&&C.push(b2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return a5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let e=(V.converter?.toAttribute!==void 0?V.converter:D1).toAttribute(C,V.type);this._$Em=H,e==null?this.removeAttribute(L):this.setAttribute(L,e),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let e=V.getPropertyOptions(L),r=typeof e.converter=="function"?{fromAttribute:e.converter}:e.converter?.fromAttribute!==void 0?e.converter:D1;this._$Em=L;let i=r.fromAttribute(C,e.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,e){if(H!==void 0){let r=this.constructor;if(L===!1&&(e=this[H]),V??=r.getPropertyOptions(H),!((V.hasChanged??Y1)(e,C)||V.useDefault&&V.reflect&&e===this._$Ej?.get(H)&&!this.hasAttribute(r._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:e},r){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,r??C??this[H]),e!==!0||r!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,e]of this._$Ep)this[L]=e;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,e]of V){let{wrapped:r}=e,i=this[L];r!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,e,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};G.elementStyles=[],G.shadowRootOptions={mode:"open"},G[E1("elementProperties")]=new Map,G[E1("finalized")]=new Map,I3?.({ReactiveElement:G}),(J1.reactiveElementVersions??=[]).push("2.1.2")});function c5(M,H){if(!R2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return p5!==void 0?p5.createHTML(H):H}function a1(M,H,C=M,V){if(H===b)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,e=W1(H)?void 0:H._$litDirective$;return L?.constructor!==e&&(L?._$AO?.(!1),e===void 0?L=void 0:(L=new e(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=a1(M,L._$AS(M,H.values),L,V)),H}var B2,n5,C2,p5,P2,Q,T2,U3,o1,N1,W1,R2,Z5,w2,$1,m5,l5,t1,v5,x5,u5,F2,a,b0,y0,b,A,s5,i1,S5,I1,H2,x1,A1,V2,L2,M2,e2,h5,z3,g5,d1=p(()=>{B2=globalThis,n5=M=>M,C2=B2.trustedTypes,p5=C2?C2.createPolicy("lit-html",{createHTML:M=>M}):void 0,P2="$lit$",Q=`lit$${Math.random().toFixed(9).slice(2)}$`,T2="?"+Q,U3=`<${T2}>`,o1=document,N1=()=>o1.createComment(""),W1=M=>M===null||typeof M!="object"&&typeof M!="function",R2=Array.isArray,Z5=M=>R2(M)||typeof M?.[Symbol.iterator]=="function",w2=`[ 	
\f\r]`,$1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,m5=/-->/g,l5=/>/g,t1=RegExp(`>|${w2}(?:([^\\s"'>=/]+)(${w2}*=${w2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),v5=/'/g,x5=/"/g,u5=/^(?:script|style|textarea|title)$/i,F2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),a=F2(1),b0=F2(2),y0=F2(3),b=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),s5=new WeakMap,i1=o1.createTreeWalker(o1,129);S5=(M,H)=>{let C=M.length-1,V=[],L,e=H===2?"<svg>":H===3?"<math>":"",r=$1;for(let i=0;i<C;i++){let o=M[i],d,l,m=-1,f=0;for(;f<o.length&&(r.lastIndex=f,l=r.exec(o),l!==null);)f=r.lastIndex,r===$1?l[1]==="!--"?r=m5:l[1]!==void 0?r=l5:l[2]!==void 0?(u5.test(l[2])&&(L=RegExp("</"+l[2],"g")),r=t1):l[3]!==void 0&&(r=t1):r===t1?l[0]===">"?(r=L??$1,m=-1):l[1]===void 0?m=-2:(m=r.lastIndex-l[2].length,d=l[1],r=l[3]===void 0?t1:l[3]==='"'?x5:v5):r===x5||r===v5?r=t1:r===m5||r===l5?r=$1:(r=t1,L=void 0);let R=r===t1&&M[i+1].startsWith("/>")?" ":"";e+=r===$1?o+U3:m>=0?(V.push(d),o.slice(0,m)+P2+o.slice(m)+Q+R):o+Q+(m===-2?i:R)}return[c5(M,e+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},I1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let e=0,r=0,i=H.length-1,o=this.parts,[d,l]=S5(H,C);if(this.el=M.createElement(d,V),i1.currentNode=this.el.content,C===2||C===3){let m=this.el.content.firstChild;m.replaceWith(...m.childNodes)}for(;(L=i1.nextNode())!==null&&o.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let m of L.getAttributeNames())if(m.endsWith(P2)){let f=l[r++],R=L.getAttribute(m).split(Q),j=/([.?@])?(.*)/.exec(f);o.push({type:1,index:e,name:j[2],strings:R,ctor:j[1]==="."?V2:j[1]==="?"?L2:j[1]==="@"?M2:A1}),L.removeAttribute(m)}else m.startsWith(Q)&&(o.push({type:6,index:e}),L.removeAttribute(m));if(u5.test(L.tagName)){let m=L.textContent.split(Q),f=m.length-1;if(f>0){L.textContent=C2?C2.emptyScript:"";for(let R=0;R<f;R++)L.append(m[R],N1()),i1.nextNode(),o.push({type:2,index:++e});L.append(m[f],N1())}}}else if(L.nodeType===8)if(L.data===T2)o.push({type:2,index:e});else{let m=-1;for(;(m=L.data.indexOf(Q,m+1))!==-1;)o.push({type:7,index:e}),m+=Q.length-1}e++}}static createElement(H,C){let V=o1.createElement("template");return V.innerHTML=H,V}};H2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??o1).importNode(C,!0);i1.currentNode=L;let e=i1.nextNode(),r=0,i=0,o=V[0];for(;o!==void 0;){if(r===o.index){let d;o.type===2?d=new x1(e,e.nextSibling,this,H):o.type===1?d=new o.ctor(e,o.name,o.strings,this,H):o.type===6&&(d=new e2(e,this,H)),this._$AV.push(d),o=V[++i]}r!==o?.index&&(e=i1.nextNode(),r++)}return i1.currentNode=o1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},x1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=a1(this,H,C),W1(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==b&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):Z5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&W1(this._$AH)?this._$AA.nextSibling.data=H:this.T(o1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=I1.createElement(c5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let e=new H2(L,this),r=e.u(this.options);e.p(C),this.T(r),this._$AH=e}}_$AC(H){let C=s5.get(H.strings);return C===void 0&&s5.set(H.strings,C=new I1(H)),C}k(H){R2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let e of H)L===C.length?C.push(V=new M(this.O(N1()),this.O(N1()),this,this.options)):V=C[L],V._$AI(e),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=n5(H).nextSibling;n5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},A1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,e){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=e,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,L){let e=this.strings,r=!1;if(e===void 0)H=a1(this,H,C,0),r=!W1(H)||H!==this._$AH&&H!==b,r&&(this._$AH=H);else{let i=H,o,d;for(H=e[0],o=0;o<e.length-1;o++)d=a1(this,i[V+o],C,o),d===b&&(d=this._$AH[o]),r||=!W1(d)||d!==this._$AH[o],d===A?H=A:H!==A&&(H+=(d??"")+e[o+1]),this._$AH[o]=d}r&&!L&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},V2=class extends A1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},L2=class extends A1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},M2=class extends A1{constructor(H,C,V,L,e){super(H,C,V,L,e),this.type=5}_$AI(H,C=this){if((H=a1(this,H,C,0)??A)===b)return;let V=this._$AH,L=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,e=H!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),e&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},e2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){a1(this,H)}},h5={M:P2,P:Q,A:T2,C:1,L:S5,R:H2,D:Z5,V:a1,I:x1,H:A1,N:L2,U:M2,B:V2,F:e2},z3=B2.litHtmlPolyfillSupport;z3?.(I1,x1),(B2.litHtmlVersions??=[]).push("3.3.3");g5=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let e=C?.renderBefore??null;V._$litPart$=L=new x1(H.insertBefore(N1(),e),e,void 0,C??{})}return L._$AI(M),L}});var E2,c,j3,O5=p(()=>{_1();_1();d1();d1();E2=globalThis,c=class extends G{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=g5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return b}};c._$litElement$=!0,c.finalized=!0,E2.litElementHydrateSupport?.({LitElement:c});j3=E2.litElementPolyfillSupport;j3?.({LitElement:c});(E2.litElementVersions??=[]).push("4.2.2")});var f5=p(()=>{});var g=p(()=>{_1();d1();O5();f5()});var S,k5=p(()=>{S=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)}});function v(M){return(H,C)=>typeof C=="object"?Q3(M,H,C):((V,L,e)=>{let r=L.hasOwnProperty(e);return L.constructor.createProperty(e,V),r?Object.getOwnPropertyDescriptor(L,e):void 0})(M,H,C)}var G3,Q3,D2=p(()=>{_1();G3={attribute:!0,type:String,converter:D1,reflect:!1,hasChanged:Y1},Q3=(M=G3,H,C)=>{let{kind:V,metadata:L}=C,e=globalThis.litPropertyMetadata.get(L);if(e===void 0&&globalThis.litPropertyMetadata.set(L,e=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),e.set(C.name,M),V==="accessor"){let{name:r}=C;return{set(i){let o=H.get.call(this);H.set.call(this,i),this.requestUpdate(r,o,M,!0,i)},init(i){return i!==void 0&&this.C(r,void 0,M,i),i}}}if(V==="setter"){let{name:r}=C;return function(i){let o=this[r];H.call(this,i),this.requestUpdate(r,o,M,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function u(M){return v({...M,state:!0,attribute:!1})}var b5=p(()=>{D2();});var y5=p(()=>{});var n1,s1=p(()=>{n1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C)});function L1(M,H){return(C,V,L)=>{let e=r=>r.renderRoot?.querySelector(M)??null;if(H){let{get:r,set:i}=typeof V=="object"?C:L??(()=>{let o=Symbol();return{get(){return this[o]},set(d){this[o]=d}}})();return n1(C,V,{get(){let o=r.call(this);return o===void 0&&(o=e(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return n1(C,V,{get(){return e(this)}})}}var w5=p(()=>{s1();});var B5=p(()=>{s1();});var P5=p(()=>{s1();});var T5=p(()=>{s1();});var R5=p(()=>{s1();});var F=p(()=>{k5();D2();b5();y5();w5();B5();P5();T5();R5()});var r2,F5,t2,E5,i2,o2,a2,D5,_5,$5,N5,W5,A2,I5,U5,M1=p(()=>{r2="M4.93,4.93C3.12,6.74 2,9.24 2,12C2,14.76 3.12,17.26 4.93,19.07L6.34,17.66C4.89,16.22 4,14.22 4,12C4,9.79 4.89,7.78 6.34,6.34L4.93,4.93M19.07,4.93L17.66,6.34C19.11,7.78 20,9.79 20,12C20,14.22 19.11,16.22 17.66,17.66L19.07,19.07C20.88,17.26 22,14.76 22,12C22,9.24 20.88,6.74 19.07,4.93M7.76,7.76C6.67,8.85 6,10.35 6,12C6,13.65 6.67,15.15 7.76,16.24L9.17,14.83C8.45,14.11 8,13.11 8,12C8,10.89 8.45,9.89 9.17,9.17L7.76,7.76M16.24,7.76L14.83,9.17C15.55,9.89 16,10.89 16,12C16,13.11 15.55,14.11 14.83,14.83L16.24,16.24C17.33,15.15 18,13.65 18,12C18,10.35 17.33,8.85 16.24,7.76M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10Z",F5="M21.7 13.35L20.7 14.35L18.65 12.35L19.65 11.35C19.85 11.14 20.19 11.13 20.42 11.35L21.7 12.63C21.89 12.83 21.89 13.15 21.7 13.35M12 18.94V21H14.06L20.12 14.88L18.07 12.88L12 18.94M5 19H10V21H5C3.9 21 3 20.11 3 19V5C3 3.9 3.9 3 5 3H6V1H8V3H16V1H18V3H19C20.11 3 21 3.9 21 5V9H5V19M5 5V7H19V5H5Z",t2="M2,2H4V20H22V22H2V2M7,10H17V13H7V10M11,15H21V18H11V15M6,4H22V8H20V6H8V8H6V4Z",E5="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z",i2="M15.41,16.58L10.83,12L15.41,7.41L14,6L8,12L14,18L15.41,16.58Z",o2="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z",a2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",D5="M12,8A4,4 0 0,1 16,12A4,4 0 0,1 12,16A4,4 0 0,1 8,12A4,4 0 0,1 12,8M12,10A2,2 0 0,0 10,12A2,2 0 0,0 12,14A2,2 0 0,0 14,12A2,2 0 0,0 12,10M10,22C9.75,22 9.54,21.82 9.5,21.58L9.13,18.93C8.5,18.68 7.96,18.34 7.44,17.94L4.95,18.95C4.73,19.03 4.46,18.95 4.34,18.73L2.34,15.27C2.21,15.05 2.27,14.78 2.46,14.63L4.57,12.97L4.5,12L4.57,11L2.46,9.37C2.27,9.22 2.21,8.95 2.34,8.73L4.34,5.27C4.46,5.05 4.73,4.96 4.95,5.05L7.44,6.05C7.96,5.66 8.5,5.32 9.13,5.07L9.5,2.42C9.54,2.18 9.75,2 10,2H14C14.25,2 14.46,2.18 14.5,2.42L14.87,5.07C15.5,5.32 16.04,5.66 16.56,6.05L19.05,5.05C19.27,4.96 19.54,5.05 19.66,5.27L21.66,8.73C21.79,8.95 21.73,9.22 21.54,9.37L19.43,11L19.5,12L19.43,13L21.54,14.63C21.73,14.78 21.79,15.05 21.66,15.27L19.66,18.73C19.54,18.95 19.27,19.04 19.05,18.95L16.56,17.95C16.04,18.34 15.5,18.68 14.87,18.93L14.5,21.58C14.46,21.82 14.25,22 14,22H10M11.25,4L10.88,6.61C9.68,6.86 8.62,7.5 7.85,8.39L5.44,7.35L4.69,8.65L6.8,10.2C6.4,11.37 6.4,12.64 6.8,13.8L4.68,15.36L5.43,16.66L7.86,15.62C8.63,16.5 9.68,17.14 10.87,17.38L11.24,20H12.76L13.13,17.39C14.32,17.14 15.37,16.5 16.14,15.62L18.57,16.66L19.32,15.36L17.2,13.81C17.6,12.64 17.6,11.37 17.2,10.2L19.31,8.65L18.56,7.35L16.15,8.39C15.38,7.5 14.32,6.86 13.12,6.62L12.75,4H11.25Z",_5="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",$5="M15.5,14H14.71L14.43,13.73C15.41,12.59 16,11.11 16,9.5A6.5,6.5 0 0,0 9.5,3A6.5,6.5 0 0,0 3,9.5A6.5,6.5 0 0,0 9.5,16C11.11,16 12.59,15.41 13.73,14.43L14,14.71V15.5L19,20.5L20.5,19L15.5,14M9.5,14C7,14 5,12 5,9.5C5,7 7,5 9.5,5C12,5 14,7 14,9.5C14,12 12,14 9.5,14M7,9H12V10H7V9Z",N5="M15.5,14L20.5,19L19,20.5L14,15.5V14.71L13.73,14.43C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.43,13.73L14.71,14H15.5M9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14M12,10H10V12H9V10H7V9H9V7H10V9H12V10Z",W5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",A2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",I5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",U5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z"});var n2,d2,p2=p(()=>{"use strict";n2="/config/integrations/integration/habitus",d2=class{constructor(H,C,V,L){this.connection=H;this.clock=C;this.admin=V;this.overview=L;this.positions=new Map(L.activities.map(({id:e},r)=>[e,r]))}activity(H){return this.overview.activities[this.positions.get(H)??-1]}tint(H){let C=(this.positions.get(H)??0)%54+1;return`--colour: var(--graph-color-${C}, var(--color-${C}, var(--primary-color)));`}read(H,C={}){return this.connection.sendMessagePromise({type:`habitus/${H}`,...C})}}});function p1(M,H,C){return M.has(H)||M.set(H,C()),M.get(H)}var _2=p(()=>{"use strict"});function W(M){return new Date(M*x*1e3).toISOString().slice(0,10)}function z1(M){if(!/^\d{4}-\d\d-\d\d$/.test(M)||M<U1)return;let H=Date.parse(M)/1e3/x;return Number.isInteger(H)&&W(H)===M?H:void 0}function q3({language:M,time_format:H}){if(H==="12"||H==="24")return H==="12";let C=H==="system"?void 0:M;return!!new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12}var s,w,x,Z1,U1,z5,m2,E=p(()=>{"use strict";_2();s=60,w=3600,x=86400,Z1=15*s,U1="2000-01-01";z5={day:"numeric",month:"short",year:"numeric"};m2=class{constructor(H,C){this.locale=H;this.zone=C;this.formats=new Map;this.offsets=new Map;this.times=new Map;this.dates=new Map;let V=q3(H);this.timeOptions={hour:"numeric",minute:"2-digit",hourCycle:V?"h12":"h23"},this.hourOptions=V?{hour:"numeric",hourCycle:"h12"}:this.timeOptions}wall(H){let C=Math.floor(H/Z1)*Z1;return H+p1(this.offsets,C,()=>this.readWall(C)-C)}readWall(H){let C={dateStyle:"short",timeStyle:"medium"},V=this.format(H,C,this.zone,"sv");return Date.parse(`${V.replace(" ","T")}Z`)/1e3}dayOf(H){return Math.floor(this.wall(H)/x)}today(){return this.dayOf(Date.now()/1e3)}fieldText(H){return new Date(Math.floor(this.wall(H))*1e3).toISOString().slice(0,16)}momentsOf(H){if(z1(H.split("T")[0])===void 0)return;let C=Date.parse(`${H}Z`)/1e3;return[...new Set([C-x,C+x].map(L=>this.wall(L)-L))].map(L=>C-L).filter(L=>this.wall(L)===C)}startOf(H){let[C,V]=[(H-1)*x/Z1,(H+1)*x/Z1];for(;V-C>1;){let L=Math.floor((C+V)/2);this.dayOf(L*Z1)<H?C=L:V=L}return V*Z1}days(H,C){return{start:this.startOf(H),end:this.startOf(C+1)}}time(H){return this.timeOfDay(this.wall(H)%x)}recent(H){let[C,V]=[this.dayOf(H),this.time(H)],L=Math.abs(C-this.today());return L?L<7?`${this.dateAs(C,{weekday:"short"})} ${V}`:this.dated(H):V}dated(H){return`${this.date(this.dayOf(H))}, ${this.time(H)}`}timeOfDay(H){let C=Math.floor(H/s)*s;return p1(this.times,C,()=>this.format(C,this.timeOptions,"UTC"))}tick(H){return this.format(H,H%w?this.timeOptions:this.hourOptions,"UTC")}date(H){return p1(this.dates,H,()=>this.dateAs(H,{weekday:"short",...z5}))}dateRange(H,C){return this.formatter(z5,"UTC").formatRange(H*x*1e3,C*x*1e3)}dateAs(H,C){return this.format(H*x,C,"UTC")}range({start:H,end:C}){return`${this.time(H)} \u2013 ${this.time(C)}`}datedRange({start:H,end:C}){let V=this.dayOf(H)===this.dayOf(C);return`${this.dated(H)} \u2013 ${V?this.time(C):this.dated(C)}`}format(H,C,V,L){return this.formatter(C,V,L).format(H*1e3)}formatter(H,C,V=this.locale.language){let L=JSON.stringify([H,C,V]),e=()=>new Intl.DateTimeFormat(V,{...H,timeZone:C});return p1(this.formats,L,e)}}});function I(M,H,C){M.dispatchEvent(new CustomEvent(H,{detail:C,bubbles:!0,composed:!0}))}function l2(M,H,C){return Math.min(Math.max(M,H),C)}function j1(M,H){let C=M.map(H);return M[C.indexOf(Math.min(...C))]}function q(M,H){return l2(100*(M-H.start)/(H.end-H.start),0,100)}function K(M,H){let C=q(M.start,H);return`left: ${C}%; width: ${q(M.end,H)-C}%;`}function B(M){return a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${M} /></svg>`}function P(M,H,C,V=!1){return a`<button
    class="round"
    aria-label=${H}
    title=${H}
    ?disabled=${V}
    @click=${C}
  >
    ${B(M)}
  </button>`}function u1(M){return H=>M&&I(H.target,"hass-more-info",{entityId:M})}function c1(M,H){return M.admin?a`<a class="button filled" href=${n2}>${H}</a>`:A}function X(M,H,C,V=A){return a`<div class="empty">
    ${B(M)}
    <h2>${H}</h2>
    <p>${C}</p>
    ${V}
  </div>`}function k(M){return M?a`<p class="problem" role="alert">${M}</p>`:A}var y=p(()=>{"use strict";g();p2()});function S1(){return K3??=document.querySelector("home-assistant")}var K3,$2=p(()=>{"use strict"});var G5,j5=p(()=>{G5={"card.description":"Was der Haushalt gerade tut, was als N\xE4chstes kommt, und die letzten Stunden als Zeitleiste.","card.entities_help":"Ohne Auswahl erscheinen die Aktivit\xE4ten, die im Zeitraum stattfanden.","card.missing":"{entity} ist kein Sensor einer Habitus-Aktivit\xE4t. Er wurde vielleicht umbenannt oder gel\xF6scht.","card.no_episodes":"Keine Episoden in diesem Zeitraum.","card.option.entities":"Aktivit\xE4ten auf der Zeitleiste","card.option.hours_to_show":"Anzuzeigende Stunden","card.option.show_now_next":"\u201EJetzt\u201C und \u201EAls N\xE4chstes\u201C anzeigen","card.option.show_objects":"Benutzung der Objekte anzeigen","card.option.show_timeline":"Zeitleiste anzeigen","card.option.title":"Titel","card.wrong_entities":"entities muss eine Liste von Aktivit\xE4tssensoren sein.","card.wrong_hours":"hours_to_show muss eine Zahl von 1 bis {most} sein.","common.close":"Schlie\xDFen","common.more":"{count} weitere","common.objects":"Objekte","common.undo":"R\xFCckg\xE4ngig","common.unreachable":"Home Assistant ist nicht erreichbar.","done.added":"Episode hinzugef\xFCgt","done.adopted":"{object} h\xE4lt {activity} jetzt aufrecht, startet die Aktivit\xE4t aber nie","done.changed":"Episode ge\xE4ndert","done.confirmed":"Episode best\xE4tigt","done.day_confirmed":"Tag best\xE4tigt","done.day_confirmed_so_far":"Tag bis jetzt best\xE4tigt","done.deleted":"Episode gel\xF6scht","done.ended":"{activity} ist beendet","done.marked.away":"{date} ist als abwesend markiert","done.marked.unusual":"{date} ist als ungew\xF6hnlich markiert","done.marked.usual":"{date} ist als gew\xF6hnlich markiert","done.undone":"R\xFCckg\xE4ngig gemacht","episode.activity":"Aktivit\xE4t","episode.add":"Hinzuf\xFCgen","episode.add_title":"Episode hinzuf\xFCgen","episode.because":"Sie wurde an diesen Objekten erkannt:","episode.because_now":"Sie l\xE4uft wegen dieser Objekte:","episode.by_hand":"Dies wurde best\xE4tigt oder von Hand eingetragen, und Habitus lernt daraus.","episode.confirm":"Best\xE4tigen","episode.delete":"L\xF6schen","episode.end":"Ende","episode.end_now":"Jetzt beenden","episode.joined":"Sie wird mit der Episode von {times} zusammengef\xFChrt.","episode.no_evidence":"Als Grund ist kein Objekt verzeichnet.","episode.save":"Speichern","episode.share":"Anteil an den Hinweisen","episode.start":"Beginn","episode.will_learn":"Habitus lernt aus den Objekten, die in Benutzung waren.","home.absent":"Habitus l\xE4uft nicht","home.absent_text":"Die Integration wurde nicht hinzugef\xFCgt, ist deaktiviert oder wird neu geladen.","home.add_activities":"Aktivit\xE4ten hinzuf\xFCgen","home.forbidden":"Dieser Verlauf ist privat","home.forbidden_text":"Dein Konto darf nicht alle Entit\xE4ten lesen, aus denen er besteht.","home.no_activities":"Noch keine Aktivit\xE4ten","home.no_activities_text":"Eine Aktivit\xE4t ist ein Name und die Dinge, die dazugeh\xF6ren, etwa Wasserkocher und Tasse. Habitus erg\xE4nzt ihre Vergangenheit aus dem Verlauf, den Home Assistant gespeichert hat.","home.open_settings":"Einstellungen \xF6ffnen","home.progress":"Fr\xFChere Benutzung wird aus dem Verlauf gelesen\u2026 {share}","home.starting":"Habitus startet","home.starting_text":"Es holt nach, was im Haus geschehen ist.","home.unknown":"Habitus kann nicht angezeigt werden","home.unknown_text":"Lade die Seite neu.","lanes.confirmed":"best\xE4tigt","lanes.in_progress":"l\xE4uft","lanes.not_counted":"Nicht gez\xE4hlt","lanes.unavailable":"Nicht verf\xFCgbar","lanes.use_of":"Benutzung von {object}","mark.as.away":"Abwesend","mark.as.unusual":"Ungew\xF6hnlich","mark.as.usual":"Gew\xF6hnlich","mark.means.away":"Niemand war zu Hause.","mark.means.unusual":"Zum Beispiel Krankheit oder G\xE4ste.","mark.means.usual":"Markierungen des Tages entfernen.","mark.open":"Tag markieren","mark.text":"Aus abwesenden oder ungew\xF6hnlichen Tagen lernt Habitus nichts \xFCber die Routine.","mark.title":"{date} markieren","mode.away":"Alle waren abwesend","mode.blind":"Habitus lief nicht","mode.forgotten":"Vergessen","mode.paused":"Lernen war pausiert","mode.unusual":"Als ungew\xF6hnlich markiert","next.likely":"Zu {chance} wahrscheinlich","next.likely_around":"Zu {chance} wahrscheinlich, gegen {time}","next.title":"Als N\xE4chstes","next.unknown":"Noch nicht bekannt","next.unknown_text":"Zum Lernen braucht es ein paar Episoden.","now.end":"Beenden","now.end_activity":"{activity} beenden","now.nothing":"Gerade l\xE4uft nichts","now.nothing_seen":"Nichts gesehen","now.paused":"Das Lernen ist pausiert.","now.since":"Seit {time}","now.title":"Jetzt","page.routines":"Routinen","page.tags":"Tags","page.timeline":"Zeitleiste","panel.settings":"Habitus-Einstellungen","panel.sidebar":"Seitenleiste","routine.adopt":"Hinzuf\xFCgen","routine.adopt_object":"{object} zu {activity} hinzuf\xFCgen","routine.any_time":"zu keiner \xFCblichen Zeit, f\xFCr {duration}","routine.learned":"Dabei auch benutzt","routine.learned_text":"Ein hinzugef\xFCgtes Objekt h\xE4lt die Aktivit\xE4t aufrecht, startet sie aber nie.","routine.legend":"Jeder Punkt ist ein Beginn in den letzten vier Wochen, jedes Band eine \xFCbliche Zeit. Eine Nacht z\xE4hlt zu dem Tag, an dem sie beginnt.","routine.not_seen":"nicht gesehen","routine.seen_once":"einmal gesehen, f\xFCr {duration}","routine.seen_twice":"zweimal gesehen, f\xFCr {duration}","routine.sustains":"h\xE4lt sie aufrecht","routine.usual":"gegen {time}, f\xFCr {duration}","routine.usual_on":"gegen {time}, f\xFCr {duration}, an {kept} von {days} Tagen","routine.weekdays":"Werktage","routine.weekend":"Wochenende","status.learning":"Lernt noch","status.overdue":"\xDCberf\xE4llig","status.running_long":"Dauert l\xE4nger","status.unknown":"Status unbekannt","status.unmonitored":"Nicht \xFCberwacht","tag.covered":"Verdeckt","tag.interfered":"Bewegung in der N\xE4he","tag.picked_up":"Aufgenommen","tag.still":"In Ruhe","tag.unheard":"Nicht empfangen","tags.add_object":"Objekt hinzuf\xFCgen","tags.add_reader":"Leseger\xE4t hinzuf\xFCgen","tags.connected":"Verbunden","tags.disconnected":"Nicht verbunden","tags.find":"Objekt suchen","tags.legend":"Ein ruhender Tag zeichnet eine flache Linie, ein bewegter streut. Wird ein Tag schwach gelesen, drehe ihn oder r\xFCcke eine Antenne n\xE4her.","tags.next":"N\xE4chste Objekte","tags.no_objects":"Keine Objekte mit Tag","tags.no_objects_text":"Klebe einen Tag auf etwas, f\xFCge ein Objekt hinzu und nimm es in die Hand, wenn du dazu aufgefordert wirst.","tags.no_phase":"Meldet keine Phase","tags.no_reader":"Kein RFID-Leseger\xE4t","tags.no_reader_text":"Habitus funktioniert auch ohne. Mit einem UHF-Leseger\xE4t verr\xE4t ein Aufkleber auf einer Tasse oder einem Buch, wann sie in die Hand genommen werden.","tags.page":"{first}\u2013{last} von {total}","tags.previous":"Vorherige Objekte","tags.quality":"Signalqualit\xE4t","tags.read_rate":"{rate} Lesungen/s","tags.trace":"Phase der letzten {seconds} Sekunden","tags.unplugged":"Antenne {antenna} nicht angeschlossen","timeline.add":"Episode hinzuf\xFCgen","timeline.confirm_day":"Tag best\xE4tigen","timeline.confirm_day_means":"Alles Gezeigte stimmt, und nichts fehlt","timeline.confirmed_until":"Best\xE4tigt bis {time}","timeline.date":"Datum","timeline.day":"Tag","timeline.hint_drag":"Ziehe entlang einer Zeile, um eine Episode hinzuzuf\xFCgen.","timeline.hint_select":"W\xE4hle eine Episode, um den Grund zu sehen. Unterstrichene sind best\xE4tigt.","timeline.next.day":"N\xE4chster Tag","timeline.next.week":"N\xE4chste Woche","timeline.no_episodes":"Objekte wurden benutzt, aber keine Episode erkannt.","timeline.no_use":"In diesem Zeitraum wurde kein Objekt benutzt.","timeline.previous.day":"Vorheriger Tag","timeline.previous.week":"Vorherige Woche","timeline.today":"Heute","timeline.week":"Woche","timeline.zoom_in":"Vergr\xF6\xDFern","timeline.zoom_out":"Verkleinern","times.backwards":"Das Ende muss nach dem Beginn liegen. Pr\xFCfe bei einer Nacht das Datum.","times.end":"Endzeit","times.future":"Diese Zeit liegt in der Zukunft.","times.incomplete":"Gib f\xFCr Beginn und Ende Datum und Uhrzeit vollst\xE4ndig an.","times.skipped":"Diese Uhrzeit wurde bei der Zeitumstellung \xFCbersprungen.","times.start":"Startzeit","times.too_long":"Eine Episode darf h\xF6chstens {days} Tage dauern.","undo.add":"Hinzuf\xFCgen ({time}) r\xFCckg\xE4ngig machen","undo.confirm":"Best\xE4tigung ({time}) r\xFCckg\xE4ngig machen","undo.delete":"L\xF6schung ({time}) r\xFCckg\xE4ngig machen","undo.manual":"Beginn oder Ende von Hand ({time}) r\xFCckg\xE4ngig machen","undo.other":"Korrektur ({time}) r\xFCckg\xE4ngig machen","undo.relabel":"Wechsel der Aktivit\xE4t ({time}) r\xFCckg\xE4ngig machen","undo.review":"Best\xE4tigung des Tages ({time}) r\xFCckg\xE4ngig machen","undo.trim":"\xC4nderung der Zeiten ({time}) r\xFCckg\xE4ngig machen","unmonitored.names":"Nicht \xFCberwacht: {activities}.","unmonitored.text":"Sensoren sind nicht verf\xFCgbar oder Habitus hat eine St\xF6rung. Es kann daher nicht sagen, ob alles in Ordnung ist.","usage.idle":"Unbenutzt","usage.in_use":"In Benutzung","usage.unknown":"Unbekannt"}});var N2,Q5=p(()=>{N2={"card.description":"What the household is doing, what comes next, and the last hours as a timeline.","card.entities_help":"With none chosen, it shows those that happened in the period.","card.missing":"{entity} is not the sensor of a Habitus activity. It may have been renamed or deleted.","card.no_episodes":"No episodes in this period.","card.option.entities":"Activities on the timeline","card.option.hours_to_show":"Hours to show","card.option.show_now_next":"Show now and next","card.option.show_objects":"Show object use","card.option.show_timeline":"Show the timeline","card.option.title":"Title","card.wrong_entities":"entities must be a list of activity sensors.","card.wrong_hours":"hours_to_show must be a number from 1 to {most}.","common.close":"Close","common.more":"{count} more","common.objects":"Objects","common.undo":"Undo","common.unreachable":"Home Assistant cannot be reached.","done.added":"Episode added","done.adopted":"{object} now keeps {activity} going, but never starts it","done.changed":"Episode changed","done.confirmed":"Episode confirmed","done.day_confirmed":"Day confirmed","done.day_confirmed_so_far":"Day confirmed so far","done.deleted":"Episode deleted","done.ended":"{activity} has ended","done.marked.away":"{date} is marked as away","done.marked.unusual":"{date} is marked as unusual","done.marked.usual":"{date} is marked as usual","done.undone":"Undone","episode.activity":"Activity","episode.add":"Add","episode.add_title":"Add an episode","episode.because":"It was recognised from these objects:","episode.because_now":"It is in progress because of these objects:","episode.by_hand":"This was confirmed or entered by hand, and Habitus learns from it.","episode.confirm":"Confirm","episode.delete":"Delete","episode.end":"End","episode.end_now":"End now","episode.joined":"It will be joined with the episode of {times}.","episode.no_evidence":"No object is on record as its reason.","episode.save":"Save","episode.share":"Share of the evidence","episode.start":"Start","episode.will_learn":"Habitus will learn from the objects that were in use.","home.absent":"Habitus is not running","home.absent_text":"Its integration has not been added, is disabled or is reloading.","home.add_activities":"Add activities","home.forbidden":"This history is private","home.forbidden_text":"Your account may not read all of the entities that it is made from.","home.no_activities":"No activities yet","home.no_activities_text":"An activity is a name and the things that it uses, such as a kettle and a mug. Habitus fills in its past from the history that Home Assistant has kept.","home.open_settings":"Open settings","home.progress":"Reading past use from the history\u2026 {share}","home.starting":"Habitus is starting","home.starting_text":"It is catching up with the house.","home.unknown":"Habitus cannot be shown","home.unknown_text":"Try reloading the page.","lanes.confirmed":"confirmed","lanes.in_progress":"in progress","lanes.not_counted":"Not counted","lanes.unavailable":"Unavailable","lanes.use_of":"Use of {object}","mark.as.away":"Away","mark.as.unusual":"Unusual","mark.as.usual":"Usual","mark.means.away":"Nobody was at home.","mark.means.unusual":"Illness or guests, for example.","mark.means.usual":"Remove the day's marks.","mark.open":"Mark day","mark.text":"Habitus learns nothing of the routine from an away or unusual day.","mark.title":"Mark {date}","mode.away":"Everyone was away","mode.blind":"Habitus was not running","mode.forgotten":"Forgotten","mode.paused":"Learning was paused","mode.unusual":"Marked as unusual","next.likely":"{chance} likely","next.likely_around":"{chance} likely, around {time}","next.title":"Next","next.unknown":"Not known yet","next.unknown_text":"It takes a few episodes to learn from.","now.end":"End","now.end_activity":"End {activity}","now.nothing":"Nothing in progress","now.nothing_seen":"Nothing seen","now.paused":"Learning is paused.","now.since":"Since {time}","now.title":"Now","page.routines":"Routines","page.tags":"Tags","page.timeline":"Timeline","panel.settings":"Habitus settings","panel.sidebar":"Sidebar","routine.adopt":"Add to activity","routine.adopt_object":"Add {object} to {activity}","routine.any_time":"at no usual time, for {duration}","routine.learned":"Also used during it","routine.learned_text":"Once added, an object keeps the activity going, but never starts it.","routine.legend":"Each dot is a start in the last four weeks, and each band a usual time. A night counts for the day on which it starts.","routine.not_seen":"not seen","routine.seen_once":"seen once, for {duration}","routine.seen_twice":"seen twice, for {duration}","routine.sustains":"keeps it going","routine.usual":"around {time}, for {duration}","routine.usual_on":"around {time}, for {duration}, on {kept} of {days} days","routine.weekdays":"Weekdays","routine.weekend":"Weekend","status.learning":"Still learning","status.overdue":"Overdue","status.running_long":"Running long","status.unknown":"Status unknown","status.unmonitored":"Not monitored","tag.covered":"Covered","tag.interfered":"Movement nearby","tag.picked_up":"Picked up","tag.still":"Still","tag.unheard":"Not heard","tags.add_object":"Add an object","tags.add_reader":"Add a reader","tags.connected":"Connected","tags.disconnected":"Not connected","tags.find":"Find an object","tags.legend":"A tag at rest draws a flat line, and one that moves scatters. If a tag is read weakly, turn it or bring an antenna closer.","tags.next":"Next objects","tags.no_objects":"No tagged objects","tags.no_objects_text":"Stick a tag on something, add an object, and pick it up when asked.","tags.no_phase":"Reports no phase","tags.no_reader":"No RFID reader","tags.no_reader_text":"Habitus works without one. With a UHF reader, a sticker on a mug or a book tells when it is picked up.","tags.page":"{first}\u2013{last} of {total}","tags.previous":"Previous objects","tags.quality":"Signal quality","tags.read_rate":"{rate} reads/s","tags.trace":"Phase over the last {seconds} seconds","tags.unplugged":"Antenna {antenna} unplugged","timeline.add":"Add episode","timeline.confirm_day":"Confirm day","timeline.confirm_day_means":"Everything shown is right, and nothing is missing","timeline.confirmed_until":"Confirmed until {time}","timeline.date":"Date","timeline.day":"Day","timeline.hint_drag":"Drag along a row to add an episode.","timeline.hint_select":"Select an episode to see why. Underlined ones are confirmed.","timeline.next.day":"Next day","timeline.next.week":"Next week","timeline.no_episodes":"Objects were used, but no episode was recognised.","timeline.no_use":"No object was used in this period.","timeline.previous.day":"Previous day","timeline.previous.week":"Previous week","timeline.today":"Today","timeline.week":"Week","timeline.zoom_in":"Zoom in","timeline.zoom_out":"Zoom out","times.backwards":"The end must be after the start. For a night, check the dates.","times.end":"End time","times.future":"That time has not come yet.","times.incomplete":"Give a whole date and time for the start and the end.","times.skipped":"The clocks went forward over that time.","times.start":"Start time","times.too_long":"An episode can be at most {days} days long.","undo.add":"Undo the addition at {time}","undo.confirm":"Undo the confirmation at {time}","undo.delete":"Undo the deletion at {time}","undo.manual":"Undo the start or end by hand at {time}","undo.other":"Undo the correction at {time}","undo.relabel":"Undo the relabelling at {time}","undo.review":"Undo the confirmation of the day at {time}","undo.trim":"Undo the change of times at {time}","unmonitored.names":"Not monitored: {activities}.","unmonitored.text":"Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.","usage.idle":"Idle","usage.in_use":"In use","usage.unknown":"Unknown"}});var K5,q5=p(()=>{K5={"card.description":"Ce que fait le foyer, ce qui va suivre, et la chronologie des derni\xE8res heures.","card.entities_help":"Sans s\xE9lection, les activit\xE9s qui ont eu lieu pendant la p\xE9riode s'affichent.","card.missing":"{entity} n'est pas le capteur d'une activit\xE9 Habitus. Il a peut-\xEAtre \xE9t\xE9 renomm\xE9 ou supprim\xE9.","card.no_episodes":"Aucun \xE9pisode sur cette p\xE9riode.","card.option.entities":"Activit\xE9s de la chronologie","card.option.hours_to_show":"Heures \xE0 afficher","card.option.show_now_next":"Afficher \xAB\xA0Maintenant\xA0\xBB et \xAB\xA0Ensuite\xA0\xBB","card.option.show_objects":"Afficher l'utilisation des objets","card.option.show_timeline":"Afficher la chronologie","card.option.title":"Titre","card.wrong_entities":"entities doit \xEAtre une liste de capteurs d'activit\xE9.","card.wrong_hours":"hours_to_show doit \xEAtre un nombre de 1 \xE0 {most}.","common.close":"Fermer","common.more":{one:"{count} autre",other:"{count} autres"},"common.objects":"Objets","common.undo":"Annuler","common.unreachable":"Home Assistant est injoignable.","done.added":"\xC9pisode ajout\xE9","done.adopted":"{object} prolonge d\xE9sormais {activity}, sans jamais d\xE9marrer l'activit\xE9","done.changed":"\xC9pisode modifi\xE9","done.confirmed":"\xC9pisode confirm\xE9","done.day_confirmed":"Journ\xE9e confirm\xE9e","done.day_confirmed_so_far":"Journ\xE9e confirm\xE9e jusqu'ici","done.deleted":"\xC9pisode supprim\xE9","done.ended":"L'activit\xE9 {activity} est termin\xE9e","done.marked.away":"Le {date} est marqu\xE9 comme jour d'absence","done.marked.unusual":"Le {date} est marqu\xE9 comme inhabituel","done.marked.usual":"Le {date} est marqu\xE9 comme habituel","done.undone":"Annul\xE9","episode.activity":"Activit\xE9","episode.add":"Ajouter","episode.add_title":"Ajouter un \xE9pisode","episode.because":"Il a \xE9t\xE9 reconnu gr\xE2ce \xE0 ces objets\xA0:","episode.because_now":"Il est en cours en raison de ces objets\xA0:","episode.by_hand":"Cet \xE9pisode a \xE9t\xE9 confirm\xE9 ou saisi \xE0 la main, et Habitus en tire parti.","episode.confirm":"Confirmer","episode.delete":"Supprimer","episode.end":"Fin","episode.end_now":"Terminer maintenant","episode.joined":"Il sera fusionn\xE9 avec l'\xE9pisode de {times}.","episode.no_evidence":"Aucun objet n'est enregistr\xE9 comme motif.","episode.save":"Enregistrer","episode.share":"Part des indices","episode.start":"D\xE9but","episode.will_learn":"Habitus apprendra \xE0 partir des objets qui \xE9taient utilis\xE9s.","home.absent":"Habitus n'est pas en marche","home.absent_text":"Son int\xE9gration n'a pas \xE9t\xE9 ajout\xE9e, est d\xE9sactiv\xE9e ou se recharge.","home.add_activities":"Ajouter des activit\xE9s","home.forbidden":"Cet historique est priv\xE9","home.forbidden_text":"Votre compte ne peut pas lire toutes les entit\xE9s qui le composent.","home.no_activities":"Pas encore d'activit\xE9","home.no_activities_text":"Une activit\xE9, c'est un nom et les objets qu'elle utilise, comme une bouilloire et une tasse. Habitus reconstitue son pass\xE9 \xE0 partir de l'historique conserv\xE9 par Home Assistant.","home.open_settings":"Ouvrir les param\xE8tres","home.progress":"Lecture des utilisations pass\xE9es dans l'historique\u2026 {share}","home.starting":"Habitus d\xE9marre","home.starting_text":"Il rattrape ce qui s'est pass\xE9 dans la maison.","home.unknown":"Impossible d'afficher Habitus","home.unknown_text":"Essayez de recharger la page.","lanes.confirmed":"confirm\xE9","lanes.in_progress":"en cours","lanes.not_counted":"Non compt\xE9","lanes.unavailable":"Indisponible","lanes.use_of":"Utilisation de {object}","mark.as.away":"Absent","mark.as.unusual":"Inhabituel","mark.as.usual":"Habituel","mark.means.away":"Personne n'\xE9tait \xE0 la maison.","mark.means.unusual":"Maladie ou invit\xE9s, par exemple.","mark.means.usual":"Retirer les marques du jour.","mark.open":"Marquer le jour","mark.text":"Habitus n'apprend rien de la routine un jour d'absence ou un jour inhabituel.","mark.title":"Marquer le {date}","mode.away":"Tout le monde \xE9tait absent","mode.blind":"Habitus \xE9tait arr\xEAt\xE9","mode.forgotten":"Oubli\xE9","mode.paused":"Apprentissage en pause","mode.unusual":"Marqu\xE9 comme inhabituel","next.likely":"Probable \xE0 {chance}","next.likely_around":"Probable \xE0 {chance}, vers {time}","next.title":"Ensuite","next.unknown":"Pas encore connu","next.unknown_text":"Il faut quelques \xE9pisodes pour apprendre.","now.end":"Terminer","now.end_activity":"Terminer {activity}","now.nothing":"Rien en cours","now.nothing_seen":"Rien de d\xE9tect\xE9","now.paused":"L'apprentissage est en pause.","now.since":"Depuis {time}","now.title":"Maintenant","page.routines":"Routines","page.tags":"Tags","page.timeline":"Chronologie","panel.settings":"Param\xE8tres de Habitus","panel.sidebar":"Barre lat\xE9rale","routine.adopt":"Ajouter","routine.adopt_object":"Ajouter {object} \xE0 {activity}","routine.any_time":"sans heure habituelle, pendant {duration}","routine.learned":"\xC9galement utilis\xE9 pendant l'activit\xE9","routine.learned_text":"Une fois ajout\xE9, un objet prolonge l'activit\xE9, sans jamais la d\xE9marrer.","routine.legend":"Chaque point est un d\xE9but au cours des quatre derni\xE8res semaines, et chaque bande une heure habituelle. Une nuit compte pour le jour o\xF9 elle commence.","routine.not_seen":"jamais observ\xE9","routine.seen_once":"observ\xE9 une fois, pendant {duration}","routine.seen_twice":"observ\xE9 deux fois, pendant {duration}","routine.sustains":"la prolonge","routine.usual":"vers {time}, pendant {duration}","routine.usual_on":"vers {time}, pendant {duration}, {kept} jours sur {days}","routine.weekdays":"Semaine","routine.weekend":"Week-end","status.learning":"En apprentissage","status.overdue":"En retard","status.running_long":"Se prolonge","status.unknown":"\xC9tat inconnu","status.unmonitored":"Non surveill\xE9","tag.covered":"Couvert","tag.interfered":"Mouvement \xE0 proximit\xE9","tag.picked_up":"En main","tag.still":"Immobile","tag.unheard":"Non capt\xE9","tags.add_object":"Ajouter un objet","tags.add_reader":"Ajouter un lecteur","tags.connected":"Connect\xE9","tags.disconnected":"Non connect\xE9","tags.find":"Chercher un objet","tags.legend":"Un tag au repos trace une ligne plate, et un tag qui bouge un nuage de points. S'il est mal lu, tournez-le ou rapprochez une antenne.","tags.next":"Objets suivants","tags.no_objects":"Aucun objet avec un tag","tags.no_objects_text":"Collez un tag sur un objet, ajoutez-le, puis prenez-le en main quand on vous le demande.","tags.no_phase":"N'indique pas la phase","tags.no_reader":"Aucun lecteur RFID","tags.no_reader_text":"Habitus fonctionne sans. Avec un lecteur UHF, un autocollant sur une tasse ou un livre indique quand on les prend en main.","tags.page":"{first}\u2013{last} sur {total}","tags.previous":"Objets pr\xE9c\xE9dents","tags.quality":"Qualit\xE9 du signal","tags.read_rate":"{rate} lectures/s","tags.trace":"Phase des {seconds} derni\xE8res secondes","tags.unplugged":"Antenne {antenna} d\xE9branch\xE9e","timeline.add":"Ajouter un \xE9pisode","timeline.confirm_day":"Confirmer le jour","timeline.confirm_day_means":"Tout ce qui est affich\xE9 est exact, et rien ne manque","timeline.confirmed_until":"Confirm\xE9 jusqu'\xE0 {time}","timeline.date":"Date","timeline.day":"Jour","timeline.hint_drag":"Faites glisser le long d'une ligne pour ajouter un \xE9pisode.","timeline.hint_select":"S\xE9lectionnez un \xE9pisode pour savoir pourquoi. Ceux qui sont soulign\xE9s sont confirm\xE9s.","timeline.next.day":"Jour suivant","timeline.next.week":"Semaine suivante","timeline.no_episodes":"Des objets ont \xE9t\xE9 utilis\xE9s, mais aucun \xE9pisode n'a \xE9t\xE9 reconnu.","timeline.no_use":"Aucun objet n'a \xE9t\xE9 utilis\xE9 sur cette p\xE9riode.","timeline.previous.day":"Jour pr\xE9c\xE9dent","timeline.previous.week":"Semaine pr\xE9c\xE9dente","timeline.today":"Aujourd'hui","timeline.week":"Semaine","timeline.zoom_in":"Zoomer","timeline.zoom_out":"D\xE9zoomer","times.backwards":"La fin doit suivre le d\xE9but. Pour une nuit, v\xE9rifiez les dates.","times.end":"Heure de fin","times.future":"Cette heure n'est pas encore arriv\xE9e.","times.incomplete":"Indiquez une date et une heure compl\xE8tes pour le d\xE9but et la fin.","times.skipped":"Cette heure a \xE9t\xE9 saut\xE9e lors du changement d'heure.","times.start":"Heure de d\xE9but","times.too_long":"Un \xE9pisode peut durer {days} jours au plus.","undo.add":"Annuler l'ajout de {time}","undo.confirm":"Annuler la confirmation de {time}","undo.delete":"Annuler la suppression de {time}","undo.manual":"Annuler le d\xE9but ou la fin manuels de {time}","undo.other":"Annuler la correction de {time}","undo.relabel":"Annuler le changement d'activit\xE9 de {time}","undo.review":"Annuler la confirmation de la journ\xE9e de {time}","undo.trim":"Annuler le changement d'horaires de {time}","unmonitored.names":"Sans surveillance\xA0: {activities}.","unmonitored.text":"Des capteurs sont indisponibles ou Habitus est en panne\xA0: il ne peut pas dire si tout va bien.","usage.idle":"Inutilis\xE9","usage.in_use":"Utilis\xE9","usage.unknown":"Inconnu"}});var J5,X5=p(()=>{J5={"card.description":"Wat het huishouden doet, wat er daarna komt, en de laatste uren als tijdlijn.","card.entities_help":"Zonder keuze verschijnen de activiteiten die in de periode plaatsvonden.","card.missing":"{entity} is geen sensor van een Habitus-activiteit. Misschien is hij hernoemd of verwijderd.","card.no_episodes":"Geen episodes in deze periode.","card.option.entities":"Activiteiten op de tijdlijn","card.option.hours_to_show":"Te tonen uren","card.option.show_now_next":"\u2018Nu\u2019 en \u2018Hierna\u2019 tonen","card.option.show_objects":"Gebruik van objecten tonen","card.option.show_timeline":"Tijdlijn tonen","card.option.title":"Titel","card.wrong_entities":"entities moet een lijst met activiteitssensoren zijn.","card.wrong_hours":"hours_to_show moet een getal van 1 tot en met {most} zijn.","common.close":"Sluiten","common.more":"{count} andere","common.objects":"Objecten","common.undo":"Ongedaan maken","common.unreachable":"Home Assistant is niet bereikbaar.","done.added":"Episode toegevoegd","done.adopted":"{object} houdt {activity} nu gaande, maar start de activiteit nooit","done.changed":"Episode gewijzigd","done.confirmed":"Episode bevestigd","done.day_confirmed":"Dag bevestigd","done.day_confirmed_so_far":"Dag tot nu toe bevestigd","done.deleted":"Episode verwijderd","done.ended":"{activity} is be\xEBindigd","done.marked.away":"{date} is gemarkeerd als afwezig","done.marked.unusual":"{date} is gemarkeerd als ongebruikelijk","done.marked.usual":"{date} is gemarkeerd als gewoon","done.undone":"Ongedaan gemaakt","episode.activity":"Activiteit","episode.add":"Toevoegen","episode.add_title":"Episode toevoegen","episode.because":"De episode is herkend aan deze objecten:","episode.because_now":"De episode is bezig vanwege deze objecten:","episode.by_hand":"Dit is bevestigd of met de hand ingevoerd, en Habitus leert ervan.","episode.confirm":"Bevestigen","episode.delete":"Verwijderen","episode.end":"Einde","episode.end_now":"Nu be\xEBindigen","episode.joined":"Ze wordt samengevoegd met de episode van {times}.","episode.no_evidence":"Er is geen object als reden vastgelegd.","episode.save":"Opslaan","episode.share":"Aandeel in de aanwijzingen","episode.start":"Begin","episode.will_learn":"Habitus leert van de objecten die in gebruik waren.","home.absent":"Habitus is niet actief","home.absent_text":"De integratie is niet toegevoegd, is uitgeschakeld of wordt opnieuw geladen.","home.add_activities":"Activiteiten toevoegen","home.forbidden":"Deze geschiedenis is priv\xE9","home.forbidden_text":"Je account mag niet alle entiteiten lezen waaruit ze bestaat.","home.no_activities":"Nog geen activiteiten","home.no_activities_text":"Een activiteit is een naam en de dingen die erbij horen, zoals een waterkoker en een mok. Habitus vult het verleden aan uit de geschiedenis die Home Assistant heeft bewaard.","home.open_settings":"Instellingen openen","home.progress":"Eerder gebruik wordt uit de geschiedenis gelezen\u2026 {share}","home.starting":"Habitus start op","home.starting_text":"Het haalt in wat er in huis is gebeurd.","home.unknown":"Habitus kan niet worden getoond","home.unknown_text":"Laad de pagina opnieuw.","lanes.confirmed":"bevestigd","lanes.in_progress":"bezig","lanes.not_counted":"Niet meegeteld","lanes.unavailable":"Niet beschikbaar","lanes.use_of":"Gebruik van {object}","mark.as.away":"Afwezig","mark.as.unusual":"Ongebruikelijk","mark.as.usual":"Gewoon","mark.means.away":"Er was niemand thuis.","mark.means.unusual":"Bijvoorbeeld ziekte of gasten.","mark.means.usual":"Markeringen van de dag verwijderen.","mark.open":"Dag markeren","mark.text":"Van een afwezige of ongebruikelijke dag leert Habitus niets over de routine.","mark.title":"{date} markeren","mode.away":"Iedereen was afwezig","mode.blind":"Habitus was niet actief","mode.forgotten":"Vergeten","mode.paused":"Leren was gepauzeerd","mode.unusual":"Gemarkeerd als ongebruikelijk","next.likely":"{chance} kans","next.likely_around":"{chance} kans, rond {time}","next.title":"Hierna","next.unknown":"Nog niet bekend","next.unknown_text":"Er zijn een paar episodes nodig om van te leren.","now.end":"Be\xEBindigen","now.end_activity":"{activity} be\xEBindigen","now.nothing":"Niets bezig","now.nothing_seen":"Niets gezien","now.paused":"Leren is gepauzeerd.","now.since":"Sinds {time}","now.title":"Nu","page.routines":"Routines","page.tags":"Tags","page.timeline":"Tijdlijn","panel.settings":"Habitus-instellingen","panel.sidebar":"Zijbalk","routine.adopt":"Toevoegen","routine.adopt_object":"{object} aan {activity} toevoegen","routine.any_time":"niet op een vaste tijd, {duration} lang","routine.learned":"Ook gebruikt tijdens de activiteit","routine.learned_text":"Een toegevoegd object houdt de activiteit gaande, maar start haar nooit.","routine.legend":"Elke stip is een begin in de laatste vier weken, en elke band een gebruikelijke tijd. Een nacht telt voor de dag waarop hij begint.","routine.not_seen":"niet gezien","routine.seen_once":"\xE9\xE9n keer gezien, {duration} lang","routine.seen_twice":"twee keer gezien, {duration} lang","routine.sustains":"houdt het gaande","routine.usual":"rond {time}, {duration} lang","routine.usual_on":"rond {time}, {duration} lang, op {kept} van {days} dagen","routine.weekdays":"Doordeweeks","routine.weekend":"Weekend","status.learning":"Leert nog","status.overdue":"Te laat","status.running_long":"Duurt langer","status.unknown":"Status onbekend","status.unmonitored":"Niet bewaakt","tag.covered":"Afgedekt","tag.interfered":"Beweging in de buurt","tag.picked_up":"Opgepakt","tag.still":"Ligt stil","tag.unheard":"Niet ontvangen","tags.add_object":"Object toevoegen","tags.add_reader":"Lezer toevoegen","tags.connected":"Verbonden","tags.disconnected":"Niet verbonden","tags.find":"Object zoeken","tags.legend":"Een tag in rust tekent een vlakke lijn, een bewegende tag geeft verspreide punten. Wordt een tag zwak gelezen, draai hem dan of zet een antenne dichterbij.","tags.next":"Volgende objecten","tags.no_objects":"Geen objecten met een tag","tags.no_objects_text":"Plak een tag op iets, voeg een object toe en pak het op als dat wordt gevraagd.","tags.no_phase":"Meldt geen fase","tags.no_reader":"Geen RFID-lezer","tags.no_reader_text":"Habitus werkt ook zonder. Met een UHF-lezer vertelt een sticker op een mok of boek wanneer die wordt opgepakt.","tags.page":"{first}\u2013{last} van {total}","tags.previous":"Vorige objecten","tags.quality":"Signaalkwaliteit","tags.read_rate":"{rate} lezingen/s","tags.trace":"Fase in de laatste {seconds} seconden","tags.unplugged":"Antenne {antenna} niet aangesloten","timeline.add":"Episode toevoegen","timeline.confirm_day":"Dag bevestigen","timeline.confirm_day_means":"Alles wat je ziet klopt, en er ontbreekt niets","timeline.confirmed_until":"Bevestigd tot {time}","timeline.date":"Datum","timeline.day":"Dag","timeline.hint_drag":"Sleep langs een rij om een episode toe te voegen.","timeline.hint_select":"Kies een episode om te zien waarom. Onderstreepte zijn bevestigd.","timeline.next.day":"Volgende dag","timeline.next.week":"Volgende week","timeline.no_episodes":"Er zijn objecten gebruikt, maar er is geen episode herkend.","timeline.no_use":"In deze periode is geen object gebruikt.","timeline.previous.day":"Vorige dag","timeline.previous.week":"Vorige week","timeline.today":"Vandaag","timeline.week":"Week","timeline.zoom_in":"Inzoomen","timeline.zoom_out":"Uitzoomen","times.backwards":"Het einde moet na het begin liggen. Controleer bij een nacht de datums.","times.end":"Eindtijd","times.future":"Die tijd ligt in de toekomst.","times.incomplete":"Geef een volledige datum en tijd voor het begin en het einde.","times.skipped":"Die tijd is overgeslagen toen de klok vooruit ging.","times.start":"Begintijd","times.too_long":"Een episode mag hoogstens {days} dagen duren.","undo.add":"Toevoeging van {time} ongedaan maken","undo.confirm":"Bevestiging van {time} ongedaan maken","undo.delete":"Verwijdering van {time} ongedaan maken","undo.manual":"Handmatig begin of einde van {time} ongedaan maken","undo.other":"Correctie van {time} ongedaan maken","undo.relabel":"Wijziging van de activiteit van {time} ongedaan maken","undo.review":"Bevestiging van de dag van {time} ongedaan maken","undo.trim":"Wijziging van de tijden van {time} ongedaan maken","unmonitored.names":"Niet bewaakt: {activities}.","unmonitored.text":"Sensoren zijn niet beschikbaar of Habitus heeft een storing, dus het kan niet zeggen of alles in orde is.","usage.idle":"Ongebruikt","usage.in_use":"In gebruik","usage.unknown":"Onbekend"}});function v2(){let{language:M}=S1().hass.locale;return M.split("-")[0]in C3?M:"en"}function W2(M,H,C){let V=()=>new Intl.NumberFormat(H,C);return p1(H0,JSON.stringify([H,C]),V).format(M)}function V0(M){return Object.hasOwn(N2,M)}function t(M,H={}){let C=v2(),V=C3[C.split("-")[0]][M];return(typeof V=="string"?V:V[new Intl.PluralRules(C).select(Number(H.count))]??V.other).replace(/\{(\w+)\}/g,(e,r)=>{let i=H[r];return typeof i=="number"?I2(i):i})}function J(M,H,C){return t(V0(M)?M:H,C)}function H3(M){return new Intl.ListFormat(v2()).format(M)}function I2(M,H={}){let{language:C,number_format:V}=S1().hass.locale,L=V in Y5?Y5[V]:C;return W2(M,L,V==="none"?{...H,useGrouping:!1}:H)}function h1(M){return W2(M,v2(),{style:"percent"})}function G1(M){let H=(e,r)=>W2(r,v2(),{style:"unit",unit:e});if(M<s)return H("second",Math.floor(M));let C=Math.round(M/s),[V,L]=[Math.floor(C/60),C%60];return[V&&H("hour",V),L&&H("minute",L)].filter(Boolean).join(" ")}function V3({start:M,end:H}){return H-M<s?G1(H-M):G1((Math.floor(H/s)-Math.floor(M/s))*s)}async function x2(M){let H=M??{},{translation_domain:C,translation_key:V}=H,L=H.message?.replace(/^Validation error: /,"");if(!C||!V)return L??t("common.unreachable");let e=await S1().hass.loadBackendTranslation("exceptions",C).catch(()=>{}),r=`component.${C}.exceptions.${V}.message`;return e?.(r,H.translation_placeholders)||L}var C3,Y5,H0,O=p(()=>{"use strict";$2();E();j5();Q5();q5();X5();_2();C3={de:G5,en:N2,fr:K5,nl:J5},Y5={comma_decimal:"en",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en",system:void 0},H0=new Map});var L0,L3,e1,U2=p(()=>{"use strict";g();F();M1();E();p2();y();O();L0=5e3,L3={status:"starting",progress:null,paused:!1,activities:[],prediction:null},e1=class extends c{constructor(){super(...arguments);this.subscribe=()=>{clearTimeout(this.retry);let C=V=>this.overview={...L3,...V};this.subscription=this.hass?.connection.subscribeMessage(C,{type:"habitus/subscribe"},{resubscribe:!1}).catch(()=>{C(L3),this.isConnected&&(this.retry=setTimeout(this.subscribe,L0))})}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.hass?.connection.removeEventListener("ready",this.subscribe),clearTimeout(this.retry),this.subscription?.then(C=>C?.()).catch(()=>{}),this.subscription=void 0}willUpdate(){let{hass:C,overview:V,home:L}=this;if(C&&this.isConnected&&!this.subscription&&(C.connection.addEventListener("ready",this.subscribe),this.subscribe()),!C||!V)return;let e=C.config.time_zone,r=L?.clock.locale===C.locale&&L.clock.zone===e;if(r&&L.overview===V)return;let i=r?L.clock:new m2(C.locale,e);this.home=new d2(C.connection,i,!!C.user?.is_admin,V)}obstacle(){switch(this.home?.overview.status){case void 0:return A;case"forbidden":return X(_5,t("home.forbidden"),t("home.forbidden_text"));case"absent":return X(t2,t("home.absent"),t("home.absent_text"),c1(this.home,t("home.open_settings")));case"starting":return X(I5,t("home.starting"),t("home.starting_text"));case"ready":return;default:return X(t2,t("home.unknown"),t("home.unknown_text"))}}noActivities(C){return X(t2,t("home.no_activities"),t("home.no_activities_text"),c1(C,t("home.add_activities")))}progress({overview:C}){return C.progress===null?A:a`<label class="progress">
      <span>${t("home.progress",{share:h1(C.progress)})}</span>
      <progress .value=${C.progress}></progress>
    </label>`}};n([v({attribute:!1})],e1.prototype,"hass",2),n([u()],e1.prototype,"overview",2)});function e3(){return Promise.all([...s2].map(M=>M.refresh()))}var M0,M3,s2,_,m1=p(()=>{"use strict";O();M0=20,M3=500,s2=new Set;_=class{constructor(H,C){this.host=H;this.everyMs=C;this.latest=0;this.busy=!1;this.stale=!1;this.restUntil=0;H.addController(this)}hostConnected(){s2.add(this),this.refresh()}hostDisconnected(){s2.delete(this),clearTimeout(this.timer),this.latest++}ask(H,C,V){let[L,e]=[JSON.stringify(H),C!==this.news];[this.news,this.read]=[C,V],L!==this.question?(this.question=L,this.refresh()):e&&(this.stale=!0,this.busy||this.schedule())}async refresh(){if(!this.read||!s2.has(this))return;clearTimeout(this.timer);let[H,C]=[++this.latest,performance.now()];[this.busy,this.stale]=[!0,!1];let V=await this.read().then(L=>({value:L,error:void 0}),async L=>({error:await x2(L)}));H===this.latest&&(Object.assign(this,V),this.busy=!1,this.restUntil=C+Math.max(M3,M0*(performance.now()-C)),this.host.requestUpdate(),this.schedule())}schedule(){clearTimeout(this.timer);let H=Math.min(this.restUntil-performance.now(),this.everyMs);this.later(this.stale?H:this.everyMs)}later(H){let C=()=>document.hidden?this.later(M3):this.refresh();this.timer=setTimeout(C,H)}}});function j2(M,H){let C=!1,V=H&&{text:t("common.undo"),action(){C||t3(H,j2),C=!0}};I(S1(),"hass-notification",{id:"habitus",message:M,action:V,duration:e0})}async function t3(M,H){let[C]=await Promise.allSettled([M().finally(e3),new Promise(V=>setTimeout(V,r0))]);return C.status==="fulfilled"?j2(C.value.message,C.value.undo):H(await x2(C.reason)),C.status==="fulfilled"}var e0,r0,z2,r3,$,g1=p(()=>{"use strict";$2();E();m1();y();O();e0=8e3,r0=600,z2=M=>new Date(Math.round(M*1e3)).toISOString(),r3=({start:M,end:H})=>({start:z2(M),end:z2(H)});$=class{constructor(H,C){this.host=H;this.dialog=C;this.busy=!1}confirm(H){return this.correct(t("done.confirmed"),"confirm_episode",this.identify(H))}delete(H){return this.correct(t("done.deleted"),"delete_episode",this.identify(H))}add(H){let C={activity:this.sensor(H),...r3(H)};return this.correct(t("done.added"),"add_episode",C)}change(H,C){let V=C.start!==H.start||C.end!==H.end,L={...this.identify(H),...V&&r3(C)};if(C.activity===H.activity)return this.correct(t("done.changed"),"trim_episode",L);let e={...L,new_activity:this.sensor(C)};return this.correct(t("done.changed"),"relabel_episode",e)}confirmDay(H){let V=H<this.host.home.clock.today()?t("done.day_confirmed"):t("done.day_confirmed_so_far");return this.correct(V,"confirm_day",{date:W(H)})}markDay(H,C){return this.make(async()=>(await this.call("mark_days",{start_date:W(H),as:C}),{message:t(`done.marked.${C}`,{date:this.host.home.clock.date(H)})}))}undo(H){return this.make(()=>this.takeBack(H))}end({entity_id:H,name:C}){return this.make(async()=>(await this.call("end_activity",{activity:H}),{message:t("done.ended",{activity:C})}))}adopt(H,C){return this.make(async()=>{let V={activity:H.entity_id,object:C.entity_id,sustaining:!0};return await this.call("add_object",V),{message:t("done.adopted",{object:C.name,activity:H.name}),undo:()=>this.disown(H,C)}})}async disown(H,C){let L=(await this.host.home.read("routines")).find(r=>r.activity===H.id),e=L?.sustaining.find(({id:r})=>r===C.id);return await this.call("remove_object",{activity:(L??H).entity_id,object:(e??C).entity_id}),{message:t("done.undone")}}async takeBack(H){return await this.call("undo_correction",{correction_id:H}),{message:t("done.undone")}}sensor({activity:H}){return this.host.home.activity(H)?.entity_id}identify(H){return{activity:this.sensor(H),at:z2(H.start)}}correct(H,C,V){return this.make(async()=>{let{response:L}=await this.call(C,V,!0);return{message:H,undo:()=>this.takeBack(L.correction_id)}})}async make(H){if(this.busy)return!1;this.busy=!0,this.host.requestUpdate();let C=await t3(H,V=>this.dialog?.isOpen()?this.dialog.refuse(V):j2(V));return this.busy=!1,this.host.requestUpdate(),C}call(H,C,V=!1){return this.host.home.connection.sendMessagePromise({type:"call_service",domain:"habitus",service:H,service_data:C,return_response:V})}}});function U(M,H,C,{look:V="",label:L,title:e,disabled:r=!1}={}){let i=r||M.busy;return a`<button
    class=${V}
    aria-label=${L??A}
    title=${e??A}
    aria-disabled=${i}
    @keydown=${o=>o.repeat&&o.key==="Enter"&&o.preventDefault()}
    @click=${o=>!i&&o.detail<2&&C()}
  >
    ${H}
  </button>`}var O1=p(()=>{"use strict";g()});function G2({routine:M}){return M!=="on_track"&&M!=="learning"}function Q1({routine:M}){return M==="unmonitored"}function f1(M){return G2(M)?a`<span class="badge warning"
    >${J(`status.${M.routine}`,"status.unknown")}</span
  >`:A}function k1(M){let H=M.filter(Q1).map(({name:V})=>V);if(!H.length)return A;let C=H.splice(t0);return C.length&&H.push(t("common.more",{count:C.length})),a`<p class="caution" role="status">
    <strong>${t("unmonitored.names",{activities:H3(H)})}</strong>
    ${t("unmonitored.text")}
  </p>`}var t0,Z2=p(()=>{"use strict";g();O();t0=5});var h,N=p(()=>{"use strict";g();h=Z`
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
`});var i0,o0,b1,Q2=p(()=>{"use strict";g();F();g1();O1();y();Z2();N();O();i0=2,o0=.01,b1=class extends c{constructor(){super(...arguments);this.actions=new $(this)}render(){let{activities:C,paused:V}=this.home.overview,L=C.filter(({since:i})=>i!==null),e=C.filter(i=>i.since===null&&G2(i)&&!Q1(i)),r=C.some(Q1)?t("now.nothing_seen"):t("now.nothing");return L.sort((i,o)=>o.since-i.since),a`
      ${k1(C)}
      <div class="columns">
        <section aria-label=${t("now.title")}>
          <h3>${t("now.title")}</h3>
          ${L.length?L.map(i=>this.inProgress(i)):a`<p class="lead secondary">${r}</p>`}
          ${e.map(i=>a`<div class="row">${this.name(i)}${f1(i)}</div>`)}
          ${V?a`<p class="secondary">${t("now.paused")}</p>`:A}
        </section>
        <section aria-label=${t("next.title")}>
          <h3>${t("next.title")}</h3>
          ${this.next()}
        </section>
      </div>
    `}name({id:C,name:V,entity_id:L}){return a`<span class="dot" style=${this.home.tint(C)}></span>
      <button class="text clip" @click=${u1(L)}>${V}</button>`}inProgress(C){let V=()=>this.actions.end(C);return a`<div>
      <div class="row lead">${this.name(C)}</div>
      <div class="row wrap detail secondary">
        ${t("now.since",{time:this.home.clock.recent(C.since)})}
        ${f1(C)}
        ${this.home.admin?U(this.actions,t("now.end"),V,{label:t("now.end_activity",{activity:C.name})}):A}
      </div>
    </div>`}next(){let{clock:C,overview:V}=this.home,[L,...e]=(V.prediction?.ranking??[]).flatMap(([o,d])=>{let l=this.home.activity(o);return l&&d>=o0?[{activity:l,chance:h1(d)}]:[]});if(!L)return a`<p class="lead secondary">${t("next.unknown")}</p>
        <p class="secondary">${t("next.unknown_text")}</p>`;let[{chance:r},i]=[L,V.prediction?.expected_start];return a`<div>
        <div class="row lead">${this.name(L.activity)}</div>
        <p class="row wrap detail secondary">
          ${i?t("next.likely_around",{chance:r,time:C.recent(i)}):t("next.likely",{chance:r})}
          ${Q1(L.activity)?f1(L.activity):A}
        </p>
      </div>
      <ul class="row wrap">
        ${e.slice(0,i0).map(({activity:o,chance:d})=>a`<li class="badge clip">${o.name} · ${d}</li>`)}
      </ul>`}};b1.styles=[h,Z`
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
    `],n([v({attribute:!1})],b1.prototype,"home",2),b1=n([S("habitus-now-next")],b1)});function q2(M){let H=new URLSearchParams(M);return{last:z1(H.get("date")??""),length:H.get("days")==="7"?7:1}}function K2({last:M,length:H}){let C=new URLSearchParams;return M!==void 0&&C.set("date",W(M)),H!==1&&C.set("days",String(H)),String(C)&&`?${C}`}var i3=p(()=>{"use strict";E()});function y1(M,H){return a`<div class="axis" aria-hidden="true">
    ${M.map(({moment:C,label:V})=>a`<span style="left: ${q(C,H)}%">${V}</span>`)}
  </div>`}function o3(M){let H="";for(let C=0;C<M.length;C+=2)H+=`M${M[C]} 0H${M[C+1]}V1H${M[C]}Z`;return H}function u2({name:M,uses:H,outages:C},V,L){return a`<svg
    class="uses"
    role="img"
    aria-label=${t("lanes.use_of",{object:M})}
    preserveAspectRatio="none"
    viewBox="${L.start-V} 0 ${L.end-L.start} 1"
  >
    <path class="outage" d=${C.length?o3(C):A}>
      <title>${t("lanes.unavailable")}</title>
    </path>
    <path class="use" d=${H.length?o3(H):A} />
  </svg>`}var w1,c2=p(()=>{"use strict";g();y();O();w1=Z`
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
`});var X2,B1,a3=p(()=>{"use strict";g();F();M1();g1();O1();E();m1();y();Z2();N();c2();O();X2={start:0,end:x},B1=class extends c{constructor(){super(...arguments);this.feed=new _(this,6e4);this.actions=new $(this)}willUpdate(){this.feed.ask(null,this.home,()=>this.home.read("routines"))}render(){return a`<div class="stack">
      ${k1(this.home.overview.activities)}
      <p class="secondary">${t("routine.legend")}</p>
      ${k(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map(C=>{let V=this.home.activity(C.activity);return V?this.card(V,C):A})}
      </div>
    </div>`}card(C,{weekdays:V,weekend:L,objects:e,sustaining:r,learned:i}){let{clock:o}=this.home,d=[0,6,12,18].map(l=>({moment:l*w,label:o.tick(l*w),midnight:!l}));return a`<section
      class="card stack"
      aria-label=${C.name}
      style=${this.home.tint(C.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${u1(C.entity_id)}>
            ${C.name}
          </button>
        </h2>
        ${f1(C)}${C.routine==="learning"?a`<span class="badge">${t("status.learning")}</span>`:A}
      </div>
      <div>
        ${y1(d,X2)} ${this.strip(t("routine.weekdays"),V)}
        ${this.strip(t("routine.weekend"),L)}
      </div>
      <ul class="row wrap" aria-label=${t("common.objects")}>
        ${e.map(({name:l})=>a`<li class="badge clip">${l}</li>`)}
        ${r.map(({name:l})=>a`<li class="badge clip">${l} <span class="secondary">· ${t("routine.sustains")}</span></li>`)}
      </ul>
      ${i.length?a`<div>
              <h3>${t("routine.learned")}</h3>
              ${this.home.admin?a`<p class="secondary small">${t("routine.learned_text")}</p>`:A}
              ${i.map(l=>this.offer(C,l))}
            </div>`:A}
    </section>`}strip(C,V){let{starts:L,usual_times:e}=V,r=e.flatMap(({earliest:i,latest:o})=>[-x,0,x].map(d=>({start:i+d,end:o+d}))).filter(({start:i,end:o})=>o>0&&i<x);return a`<div class="strip" aria-hidden="true">
        ${r.map(i=>a`<i class="band" style=${K(i,X2)}></i>`)}
        ${L.map((i,o)=>a`<i class="start" style="left: ${q(i,X2)}%; top: ${15+70*(o+.5)/L.length}%"></i>`)}
      </div>
      <div class="small caption">
        <span class="secondary">${C}</span>
        <ul aria-label=${C}>
          ${this.describe(V).map(i=>a`<li>${i}</li>`)}
        </ul>
      </div>`}describe({starts:C,duration:V,usual_times:L}){if(V===null)return[t("routine.not_seen")];if(!L.length){let e=["routine.seen_once","routine.seen_twice"][C.length-1];return[t(e??"routine.any_time",{duration:G1(V)})]}return L.map(({usual:e,duration:r,kept:i,days:o})=>t(i<o?"routine.usual_on":"routine.usual",{time:this.home.clock.timeOfDay(e),duration:G1(r),kept:i,days:o}))}offer(C,V){let L=()=>this.actions.adopt(C,V),e=t("routine.adopt_object",{object:V.name,activity:C.name});return a`<div class="row">
      <span class="clip grow">${V.name}</span>
      ${this.home.admin?U(this.actions,[B(A2),t("routine.adopt")],L,{label:e}):A}
    </div>`}};B1.styles=[h,w1,Z`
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
    `],n([v({attribute:!1})],B1.prototype,"home",2),B1=n([S("habitus-routine-view")],B1)});var P1,J2,A3,a0,r1,d3=p(()=>{"use strict";g();F();M1();m1();y();N();O();P1=12,J2=10,A3=1.7,a0={minimumFractionDigits:1,maximumFractionDigits:1},r1=class extends c{constructor(){super(...arguments);this.search="";this.offset=0;this.feed=new _(this,400)}willUpdate(){let C={search:this.search,offset:this.offset,limit:P1};this.feed.ask(C,null,()=>this.home.read("signals",C))}render(){let{value:C,error:V}=this.feed;return C?C.readers.length?a`<div class="stack">
      ${k(V)}
      <ul class="card stack">
        ${C.readers.map(L=>this.reader(L))}
      </ul>
      ${C.total>P1||this.search||this.offset?this.finder(C.total):A}
      ${C.total||this.search?a`<p class="secondary">${t("tags.legend")}</p>`:X(r2,t("tags.no_objects"),t("tags.no_objects_text"),c1(this.home,t("tags.add_object")))}
      <div class="cards">${C.objects.map(L=>this.object(L))}</div>
    </div>`:X(r2,t("tags.no_reader"),t("tags.no_reader_text"),c1(this.home,t("tags.add_reader"))):k(V)}reader({name:C,connected:V,reports_phase:L,unplugged:e}){let r=i=>a`<span class="badge warning">${i}</span>`;return a`<li class="row wrap">
      ${B(r2)}<span class="clip grow">${C}</span>
      ${L===!1?r(t("tags.no_phase")):A}
      ${e.map(i=>r(t("tags.unplugged",{antenna:i})))}
      ${V?a`<span class="badge good">${t("tags.connected")}</span>`:r(t("tags.disconnected"))}
    </li>`}finder(C){let{offset:V}=this,L=e=>[this.search,this.offset]=[e.target.value,0];return a`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder=${t("tags.find")}
        aria-label=${t("tags.find")}
        @input=${L}
      />
      <span class="secondary"
        >${t("tags.page",{first:Math.min(V+1,C),last:Math.min(V+P1,C),total:C})}</span
      >
      ${P(i2,t("tags.previous"),()=>this.offset-=P1,!V)}
      ${P(o2,t("tags.next"),()=>this.offset+=P1,V+P1>=C)}
    </div>`}object({name:C,entity_id:V,usage:L,tags:e}){return a`<section class="card stack" aria-label=${C}>
      <div class="row">
        <h2 class="row clip grow">
          <button class="text clip" @click=${u1(V)}>${C}</button>
        </h2>
        <span class="badge ${L==="in_use"?"good":""}"
          >${J(`usage.${L}`,"usage.unknown")}</span
        >
      </div>
      ${e.map(r=>this.tag(r))}
    </section>`}tag({epc:C,state:V,read_rate:L,rssi:e,quality:r,trace:i}){let o=i.map(([d,l])=>`M${-d} ${-l}h0`).join("");return a`<div>
      <svg
        class="trace"
        role="img"
        aria-label=${t("tags.trace",{seconds:J2})}
        preserveAspectRatio="none"
        viewBox="${-J2} ${-A3} ${J2} ${2*A3}"
      >
        <path d=${o||A} />
      </svg>
      <div class="row wrap small facts">
        <span class="grow">${J(`tag.${V}`,"tag.unheard")}</span>
        <span class="secondary"
          >${t("tags.read_rate",{rate:I2(L,a0)})}</span
        >
        ${e===null?A:a`<span class="secondary">${Math.round(e)} dBm</span>`}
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
    </div>`}};r1.styles=[h,Z`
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
    `],n([v({attribute:!1})],r1.prototype,"home",2),n([u()],r1.prototype,"search",2),n([u()],r1.prototype,"offset",2),r1=n([S("habitus-tags-view")],r1)});var l1,S2,T1,Y2=p(()=>{l1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},S2=M=>(...H)=>({_$litDirective$:M,values:H}),T1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var Q4,n3,A0,p3,m3=p(()=>{d1();({I:Q4}=h5),n3=M=>M.strings===void 0,A0={},p3=(M,H=A0)=>M._$AH=H});var R1,l3=p(()=>{d1();Y2();m3();R1=S2(class extends T1{constructor(M){if(super(M),M.type!==l1.PROPERTY&&M.type!==l1.ATTRIBUTE&&M.type!==l1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!n3(M))throw Error("`live` bindings can only contain a single expression")}render(M){return M}update(M,[H]){if(H===b||H===A)return H;let C=M.element,V=M.name;if(M.type===l1.PROPERTY){if(H===C[V])return b}else if(M.type===l1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return b}else if(M.type===l1.ATTRIBUTE&&C.getAttribute(V)===H+"")return b;return p3(M),H}})});var h2=p(()=>{l3()});var Y,v3=p(()=>{"use strict";g();F();h2();E();y();N();O();Y=class extends c{constructor(){super(...arguments);this.heading="";this.day=0;this.latest=0}willUpdate(C){C.has("day")&&(this.typed=void 0)}render(){return a`<input
        type="date"
        aria-label=${t("timeline.date")}
        min=${U1}
        max=${W(this.latest)}
        .value=${R1(this.typed??W(this.day))}
        @input=${this.pick}
        @blur=${()=>this.typed=void 0}
        @click=${C=>C.target.showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`}pick(C){this.typed=C.target.value;let V=z1(this.typed);V!==void 0&&V<=this.latest&&I(this,"picked",V)}};Y.styles=[h,Z`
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
    `],n([v()],Y.prototype,"heading",2),n([v({type:Number})],Y.prototype,"day",2),n([v({type:Number})],Y.prototype,"latest",2),n([u()],Y.prototype,"typed",2),Y=n([S("habitus-date-field")],Y)});var d0,C5,x3=p(()=>{d1();Y2();d0={},C5=S2(class extends T1{constructor(){super(...arguments),this.ot=d0}render(M,H){return H()}update(M,[H,C]){if(Array.isArray(H)){if(Array.isArray(this.ot)&&this.ot.length===H.length&&H.every((V,L)=>V===this.ot[L]))return b}else if(this.ot===H)return b;return this.ot=Array.isArray(H)?Array.from(H):H,this.render(H,C)}})});var s3=p(()=>{x3()});function g2(M,H,C){let V=H.end-H.start,L=n0.find(m=>m/V*C>=H5)??x,e=Math.min(L,w/2),[r,i]=[[],M.startOf(M.dayOf(H.start))],o=i+Math.ceil((H.start-i)/e)*e,d=M.wall(o-e);for(let m=o;m<H.end;m+=e){let f=M.wall(m),R=Math.floor(f/x),j=R>Math.floor(d/x);if(j&&V>x+w){let P3=x/V*C>=H5,T3=M.dateAs(R,{weekday:"short",day:P3?"numeric":void 0});r.push({moment:m,label:T3,midnight:j})}else f%L===0&&r.push({moment:m,label:M.tick(f),midnight:j});d=f}let l=H.end-.7*H5/C*V;return r.map(m=>m.moment>l&&L<x?{...m,label:""}:m)}var n0,H5,V5=p(()=>{"use strict";E();n0=[5,15,30,60,120,180,360,720,1440].map(M=>M*s),H5=53});var O2,L5=p(()=>{"use strict";g();O2=Z`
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
`});var f2,z,Z3=p(()=>{"use strict";g();F();h2();E();y();N();O();f2=62,z=class extends c{constructor(){super(...arguments);this.now=0}willUpdate(C){if(!C.has("span"))return;let{clock:V,span:L}=this;this.texts={start:V.fieldText(L.start),end:V.fieldText(L.end)},this.mistake=void 0}render(){return a`<div class="fields">${this.field("start")}${this.field("end")}</div>
      ${k(this.mistake)}`}field(C){let V=L=>{this.texts={...this.texts,[C]:L.target.value};let e=this.read();this.mistake=typeof e=="string"?e:void 0,I(this,"typed",this.mistake?null:e)};return a`<label>
      <span class="secondary small">${t(`times.${C}`)}</span>
      <input
        type="datetime-local"
        min="${U1}T00:00"
        max="${W(this.clock.today())}T23:59"
        .value=${R1(this.texts[C])}
        @input=${V}
      />
    </label>`}read(){let[C,V]=[this.moments("start"),this.moments("end")];if(!C||!V)return t("times.incomplete");if(!C.length||!V.length)return t("times.skipped");let L=C.flatMap(r=>V.map(i=>({start:r,end:i}))).filter(({start:r,end:i})=>i>r),e=j1(L,({start:r,end:i})=>Math.abs(r-this.span.start)+Math.abs(i-this.span.end));return e?e.end>Math.max(this.now,Date.now()/1e3)?t("times.future"):e.end-e.start>f2*x?t("times.too_long",{days:f2}):e:t("times.backwards")}moments(C){let{clock:V,texts:L}=this,e=[this.original[C],this.span[C]].find(r=>V.fieldText(r)===L[C]);return e===void 0?V.momentsOf(L[C]):[e]}};z.styles=[h,Z`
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
    `],n([v({attribute:!1})],z.prototype,"clock",2),n([v({attribute:!1})],z.prototype,"span",2),n([v({attribute:!1})],z.prototype,"original",2),n([v({type:Number})],z.prototype,"now",2),n([u()],z.prototype,"texts",2),n([u()],z.prototype,"mistake",2),z=n([S("habitus-span-fields")],z)});var p0,m0,l0,D,u3=p(()=>{"use strict";g();F();h2();M1();g1();V5();O1();E();L5();m1();y();Z3();N();c2();O();p0=15*s,m0=260,l0=10,D=class extends c{constructor(){super(...arguments);this.mistyped=!1;this.around=new _(this,6e4);this.actions=new $(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}willUpdate(C){C.has("draft")&&(this.edited=this.span=this.draft,this.draft.view?this.view=this.draft.view:this.frame());let V=Math.floor(this.view.start/x)*x,L=Math.min(Math.ceil(this.view.end/x)*x,V+f2*x),e={start:V,end:L};this.around.ask(e,this.home,()=>this.home.read("timeline",e))}firstUpdated(){this.dialog.showModal()}get editable(){return this.home.admin&&!this.draft.episode?.in_progress}setTimes(C){[this.span,this.edited,this.mistyped]=[C,{...this.edited,...C},!1]}frame(){let{start:C,end:V}=this.edited,L=Math.min(Math.max(p0,(V-C)/2),x),e=Math.max(V,Date.now()/1e3-s);this.view={start:Math.floor((C-L)/s)*s,end:Math.ceil(Math.min(V+L,e)/s)*s}}render(){let{edited:C,home:V,draft:L}=this,{clock:e}=V,r=L.episode?V.activity(L.activity)?.name:t("episode.add_title"),i=o=>{o.target===this.dialog&&o.detail<2&&this.dialog.close()};return a`<dialog
      aria-labelledby="title"
      style=${V.tint(C.activity)}
      @close=${()=>this.dispatchEvent(new Event("closed"))}
      @mousedown=${i}
    >
      <div class="stack">
        <header class="row">
          ${P(a2,t("common.close"),()=>this.dialog.close())}
          <div class="grow clip">
            <h2 id="title" class="clip">${r}</h2>
            <p class="secondary">${e.datedRange(C)} · ${V3(C)}</p>
          </div>
        </header>
        ${this.editable?[this.activityChoice(),this.timeFields()]:A}
        <p>${this.reason()}</p>
        <div class="chart">
          <span></span>${y1(g2(e,this.view,m0),this.view)}
          ${this.objects().map(o=>this.objectRow(o))}
          ${this.editable?[this.slider("start"),this.slider("end")]:A}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${k(this.refusal??this.around.error)}
          ${V.admin?this.buttons():A}
        </div>
      </div>
    </dialog>`}reason(){let{episode:C}=this.draft;return C?C.confirmed?t("episode.by_hand"):C.evidence.length?C.in_progress?t("episode.because_now"):t("episode.because"):t("episode.no_evidence"):t("episode.will_learn")}activityChoice(){let C=V=>this.edited={...this.edited,activity:V.target.value};return a`<div class="row">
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
    ></habitus-span-fields>`}overlap(){let{activity:C,start:V,end:L}=this.edited;if(C===this.draft.episode?.activity||this.actions.busy)return A;let e=this.around.value?.episodes.find(r=>r.activity===C&&r.start<L&&r.end>V);return!e||e.in_progress?A:a`<p class="secondary">
      ${t("episode.joined",{times:this.home.clock.range(e)})}
    </p>`}objects(){let{start:C=0,objects:V=[]}=this.around.value??{},L=({uses:i},{start:o,end:d})=>i.some((l,m)=>m%2===0&&C+l<=d&&C+i[m+1]>=o),e=({activities:i})=>Number(i.includes(this.edited.activity)),r=i=>Number(L(i,this.edited));return V.filter(i=>L(i,this.view)).sort((i,o)=>this.share(o)-this.share(i)||e(o)-e(i)||r(o)-r(i)).slice(0,l0)}share({id:C}){let V=this.draft.episode?.evidence??[],L=V.find(([e])=>e===C)?.[1]??0;return L>0?L/V.reduce((e,[,r])=>e+Math.max(r,0),0):0}objectRow(C){let V=this.share(C);return a`<span class="row name ${V?"":"secondary"}">
        <span class="clip grow" title=${C.name}>${C.name}</span>
        ${V?a`<span class="small" title=${t("episode.share")}>${h1(V)}</span>`:A}
      </span>
      <div class="track">
        <i style=${K(this.edited,this.view)}></i
        >${u2(C,this.around.value.start,this.view)}
      </div>`}slider(C){let V=t(`episode.${C}`),{edited:L,view:e}=this,r=this.home.clock.time(L[C]),i=o=>{let d=e.start+o.target.valueAsNumber*s,l=(this.around.value?.now??e.end)-(C==="start"?s:0),[m,{start:f,end:R}]=[Math.min(d,l),this.edited],j=C==="start"?{start:m,end:Math.max(R,m+s)}:{start:Math.min(f,m-s),end:m};this.setTimes(j)};return a`<span class="row name"><span class="grow secondary">${V}</span>${r}</span>
      <input
        type="range"
        aria-label=${V}
        aria-valuetext=${r}
        .max=${String((e.end-e.start)/s)}
        .value=${R1(String(Math.floor((L[C]-e.start)/s)))}
        @input=${i}
        @change=${this.frame}
      />`}buttons(){let{edited:C,actions:V}=this,{episode:L}=this.draft,e=(i,o,d)=>U(V,i,()=>this.submit(d),{look:o,disabled:this.mistyped&&o==="filled"});if(!L)return a`<footer>
        ${e(t("episode.add"),"filled",()=>V.add(C))}
      </footer>`;if(L.in_progress)return a`<footer>
        ${e(t("episode.end_now"),"filled",()=>V.end(this.home.activity(L.activity)))}
      </footer>`;let r=this.mistyped||["activity","start","end"].some(i=>C[i]!==L[i]);return a`<footer>
      ${e(t("episode.delete"),"danger",()=>V.delete(L))}
      ${r?e(t("episode.save"),"filled",()=>V.change(L,C)):L.confirmed?A:e(t("episode.confirm"),"filled",()=>V.confirm(L))}
    </footer>`}async submit(C){this.refusal=void 0,await C()&&this.dialog.close()}};D.styles=[h,w1,O2,Z`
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
    `],n([v({attribute:!1})],D.prototype,"home",2),n([v({attribute:!1})],D.prototype,"draft",2),n([u()],D.prototype,"edited",2),n([u()],D.prototype,"view",2),n([u()],D.prototype,"mistyped",2),n([u()],D.prototype,"span",2),n([u()],D.prototype,"refusal",2),n([L1("dialog")],D.prototype,"dialog",2),D=n([S("habitus-episode-dialog")],D)});var c3,S3=p(()=>{"use strict";g();c3=Z`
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
`});var v0,x0,T,M5=p(()=>{"use strict";g();F();s3();V5();E();u3();S3();y();N();c2();O();v0=4,x0=16,T=class extends c{constructor(){super(...arguments);this.activities=[];this.zoom=1;this.drawable=!1;this.width=0;this.resizes=new ResizeObserver(([{contentRect:C}])=>requestAnimationFrame(()=>this.width=C.width));this.middle=.5}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}open(C){this.draft=C}get labelWidth(){return Math.round(l2(this.width*.36,96,150))}get trackWidth(){return Math.floor(this.width-this.labelWidth)*this.zoom}willUpdate(C){if(!C.has("zoom")||!this.scroller)return;let[V,{now:L,end:e}]=[C.get("zoom"),this.timeline],r=this.scroller.scrollLeft/(this.trackWidth/this.zoom)/V,i=q(L,this.timeline)/100,o=L<e&&r<=i&&i<=r+1/V;this.middle=o?i:r+.5/V}updated(C){!C.has("zoom")||!this.scroller||(this.scroller.scrollLeft=this.trackWidth*(this.middle-.5/this.zoom))}render(){if(!this.width)return A;let{home:C,timeline:V,trackWidth:L}=this,e=g2(C.clock,V,L),r=i=>a`<div class="lane ruler">
        <h3 class="label">${i}</h3>
        ${y1(e,V)}
      </div>`;return a`<div class="scroller">
        <div
          class="sheet"
          style="grid-template-columns: ${this.labelWidth}px ${L}px"
          @keydown=${this.step}
        >
          <div class="backdrop" style="left: ${this.labelWidth}px">
            ${e.map(({moment:i,midnight:o})=>a`<i class=${o?"midnight":"line"} style="left: ${q(i,V)}%"></i>`)}
            ${V.now<V.end?a`<i class="future" style=${K({...V,start:V.now},V)}></i>`:A}
          </div>
          ${r("")} ${this.modes()}
          ${this.activities.map(i=>this.activityLane(i))}
          ${C5([V,L,C.clock],()=>this.objectLanes(r(t("common.objects"))))}
        </div>
      </div>
      ${this.draft?a`<habitus-episode-dialog .home=${C} .draft=${this.draft} @closed=${()=>this.draft=void 0}></habitus-episode-dialog>`:A}`}modes(){let{timeline:C,home:V}=this,L=C.modes.filter(({start:e,end:r})=>r-e>5*s);return L.length?a`<div class="lane object">
      <span class="label clip">${t("lanes.not_counted")}</span>
      <div class="track">
        ${L.map(e=>{let r=J(`mode.${e.mode}`,"lanes.not_counted"),i=`${r}, ${V.clock.datedRange(e)}`;return a`<i
            class="mode"
            role="img"
            aria-label=${i}
            title=${i}
            style=${K(e,C)}
            ><span>${r}</span></i
          >`})}
      </div>
    </div>`:A}activityLane({id:C,name:V}){let{timeline:L,drag:e,home:r}=this,i=e?.activity===C&&this.dragged(e),o=()=>L.episodes.filter(({activity:d})=>d===C).map((d,l)=>this.episode(d,V,l));return a`<div class="lane activity" role="group" aria-label=${V} style=${r.tint(C)}>
      <span class="label" title=${V}
        ><span class="dot"></span><span class="clip">${V}</span></span
      >
      <div
        class="track ${this.drawable?"drawable":""}"
        @pointerdown=${d=>this.grab(d,C)}
        @pointermove=${this.pull}
        @pointerup=${this.release}
        @click=${this.pressNearest}
        @pointercancel=${()=>this.drag=void 0}
      >
        ${C5([L,C,V,r.clock],o)}
        ${i?a`<i class="ghost" style=${K(i,L)}><span>${r.clock.range(i)}</span></i>`:A}
      </div>
    </div>`}episode(C,V,L){let[{clock:e},{start:r,end:i}]=[this.home,this.timeline],o=[V,i-r>x+w&&e.date(e.dayOf(C.start)),e.range(C),C.in_progress?t("lanes.in_progress"):C.confirmed&&t("lanes.confirmed")].filter(Boolean).join(", ");return a`<button
      class="episode ${C.confirmed?t("lanes.confirmed"):""} ${C.in_progress?"open":""}"
      style=${K(C,this.timeline)}
      aria-label=${o}
      title=${o}
      tabindex=${L?-1:0}
      @click=${()=>this.open({...C,episode:C})}
    ></button>`}objectLanes(C){let{timeline:V}=this,L=new Set(this.activities.map(({id:i})=>i)),e=L.size===this.home.overview.activities.length,r=V.objects.filter(({activities:i})=>e||i.some(o=>L.has(o)));return r.length?a`${C}${r.map(i=>a`<div class="lane object">
          <span class="label" title=${i.name}><span class="clip">${i.name}</span></span>
          ${u2(i,V.start,V)}
        </div>`)}`:A}step(C){let V=C.target,L=[...this.renderRoot.querySelectorAll(".track:has(.episode)")],e=L.indexOf(V.parentElement),r=m=>[...L[m]?.querySelectorAll(".episode")??[]],i=m=>Math.abs(m.offsetLeft-V.offsetLeft),o=m=>j1(r(m),i),d=r(e),l={ArrowLeft:d[d.indexOf(V)-1],ArrowRight:d[d.indexOf(V)+1],ArrowUp:o(e-1),ArrowDown:o(e+1),Home:d[0],End:d.at(-1)};e<0||!(C.key in l)||C.altKey||(C.preventDefault(),l[C.key]?.focus())}pressNearest({target:C,currentTarget:V,clientX:L}){if(C!==V||this.draft)return;let e=i=>{let{left:o,right:d}=i.getBoundingClientRect();return Math.max(o-L,L-d)},r=j1([...C.querySelectorAll("button")],e);r&&e(r)<=x0&&r.click()}momentAt(C){let{left:V,width:L}=C.currentTarget.getBoundingClientRect(),{start:e,end:r,now:i}=this.timeline,o=e+(C.clientX-V)/L*(r-e);return l2(Math.round(o/s)*s,e,Math.min(r,i))}dragged({from:C,to:V}){return{start:Math.min(C,V),end:Math.max(C,V)}}grab(C,V){!this.drawable||C.button||C.target!==C.currentTarget||(C.target.setPointerCapture(C.pointerId),this.drag={activity:V,from:this.momentAt(C),to:this.momentAt(C)})}pull(C){this.drag&&(this.drag={...this.drag,to:this.momentAt(C)})}release(){if(!this.drag)return;let[C,{start:V,end:L}]=[this.dragged(this.drag),this.timeline];(C.end-C.start)/(L-V)*this.trackWidth>=v0&&this.open({activity:this.drag.activity,...C}),this.drag=void 0}};T.styles=[h,w1,c3],n([v({attribute:!1})],T.prototype,"home",2),n([v({attribute:!1})],T.prototype,"timeline",2),n([v({attribute:!1})],T.prototype,"activities",2),n([v({type:Number,reflect:!0})],T.prototype,"zoom",2),n([v({type:Boolean})],T.prototype,"drawable",2),n([u()],T.prototype,"width",2),n([u()],T.prototype,"drag",2),n([u()],T.prototype,"draft",2),n([L1(".scroller")],T.prototype,"scroller",2),T=n([S("habitus-lanes")],T)});var s0,C1,h3=p(()=>{"use strict";g();F();M1();g1();O1();L5();y();N();O();s0=["away","unusual","usual"],C1=class extends c{constructor(){super(...arguments);this.day=0;this.actions=new $(this,{isOpen:()=>this.isConnected&&this.dialog.open,refuse:C=>this.refusal=C})}render(){return a`<button @click=${this.open}>
        ${B(F5)}${t("mark.open")}
      </button>
      <dialog aria-labelledby="title">
        <div class="stack">
          <header class="row">
            ${P(a2,t("common.close"),()=>this.dialog.close())}
            <h2 id="title">${t("mark.title",{date:this.home.clock.date(this.day)})}</h2>
          </header>
          <p>${t("mark.text")}</p>
          ${s0.map(C=>a`<div class="row">
                ${U(this.actions,t(`mark.as.${C}`),()=>this.mark(C),{look:"tonal"})}
                <span class="secondary">${t(`mark.means.${C}`)}</span>
              </div>`)}
          ${k(this.refusal)}
        </div>
      </dialog>`}open(){this.refusal=void 0,this.dialog.showModal()}async mark(C){await this.actions.markDay(this.day,C)&&this.dialog.close()}};C1.styles=[h,O2,Z`
      .tonal {
        min-width: 132px;
      }
    `],n([v({attribute:!1})],C1.prototype,"home",2),n([v({type:Number})],C1.prototype,"day",2),n([u()],C1.prototype,"refusal",2),n([L1("dialog")],C1.prototype,"dialog",2),C1=n([S("habitus-mark-day")],C1)});function g3({corrections:M,start:H}){let C=M.filter(V=>V.kind==="review"&&V.start<=H);return Math.max(...C.map(({end:V})=>V))}var Z0,u0,H1,O3=p(()=>{"use strict";g();F();M1();g1();O1();E();v3();m1();M5();h3();y();N();O();Z0=16,u0=5;H1=class extends c{constructor(){super(...arguments);this.zoom=1;this.current=!1;this.feed=new _(this,3e4);this.actions=new $(this)}get today(){return this.home.clock.today()}get last(){return Math.min(this.period.last??this.today,this.today)}get length(){return this.period.length}willUpdate(){let C=this.home.clock.days(this.last-this.length+1,this.last),V=this.feed.value;this.current=V?.start===C.start&&V.end===C.end,this.feed.ask(C,this.home,()=>this.home.read("timeline",C))}render(){let{home:C,zoom:V,feed:L}=this,e=L.value;return a`<div class="stack" aria-busy=${!this.current}>
      <div class="row wrap toolbar">
        ${this.navigation()}${e&&this.current?this.partlyConfirmed(e):A}${this.scale()}
      </div>
      ${k(L.error)}
      ${e?a`<habitus-lanes
                .home=${C}
                .timeline=${e}
                .activities=${C.overview.activities}
                .zoom=${V}
                .drawable=${C.admin}
              ></habitus-lanes>
              <div class="row wrap toolbar footer">
                <p class="secondary small">${this.hint(e)}</p>
                ${C.admin?this.corrections(e):A}
              </div>`:A}
    </div>`}go(C,V=this.length){V!==this.length&&(this.zoom=1);let L={last:C<this.today?C:void 0,length:V};I(this,"period-chosen",L)}navigation(){let[{last:C,length:V},{clock:L}]=[this,this.home],e=V===1?"day":"week";return a`<div class="row navigation">
      ${P(i2,t(`timeline.previous.${e}`),()=>this.go(C-V))}
      <habitus-date-field
        .heading=${V===1?L.date(C):L.dateRange(C-V+1,C)}
        .day=${C}
        .latest=${this.today}
        @picked=${({detail:r})=>this.go(r)}
      ></habitus-date-field>
      ${P(o2,t(`timeline.next.${e}`),()=>this.go(C+V),C>=this.today)}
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
      ${P($5,t("timeline.zoom_out"),()=>this.zoom/=2,this.zoom===1)}
      ${P(N5,t("timeline.zoom_in"),()=>this.zoom*=2,this.zoom===Z0)}
    </div>`}hint({episodes:C,objects:V}){if(!C.length&&!V.length)return t("timeline.no_use");let L=t(C.length?"timeline.hint_select":"timeline.no_episodes");return this.home.admin?`${L} ${t("timeline.hint_drag")}`:L}corrections(C){let{corrections:V,start:L,end:e,now:r}=C,i=V.at(-1),o=()=>{let d=Math.floor((r<e?r:e-x/2)/s)*s;this.lanes.open({activity:this.home.overview.activities[0].id,start:d-w,end:d,view:{start:Math.min(L,d-w),end:r<e?d:e}})};return a`<div class="row edits">
      <div class="row">
        ${i?this.undoButton(i):A}
        <button @click=${o}>${B(A2)}${t("timeline.add")}</button>
      </div>
      ${this.length===1?this.dayControls(C):A}
    </div>`}undoButton({id:C,kind:V,start:L}){let r={title:J(`undo.${V}`,"undo.other",{time:this.home.clock.recent(L)}),disabled:!this.current};return U(this.actions,[B(U5),t("common.undo")],()=>this.actions.undo(C),r)}dayControls(C){let V=g3(C),L=V>=C.end,e=U(this.actions,[B(E5),L?t("done.day_confirmed"):t("timeline.confirm_day")],()=>this.actions.confirmDay(this.last),{look:"tonal",title:t("timeline.confirm_day_means"),disabled:L||!this.current||C.now-V<u0});return a`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${e}
    </div>`}partlyConfirmed(C){let V=g3(C);return this.length>1||V<=C.start||V>=C.end?A:a`<span class="badge good"
      >${t("timeline.confirmed_until",{time:this.home.clock.time(V)})}</span
    >`}};H1.styles=[h,Z`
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
    `],n([v({attribute:!1})],H1.prototype,"home",2),n([v({attribute:!1})],H1.prototype,"period",2),n([u()],H1.prototype,"zoom",2),n([L1("habitus-lanes")],H1.prototype,"lanes",2),H1=n([S("habitus-timeline-view")],H1)});var b3={};t5(b3,{Panel:()=>V1});var f3,k3,V1,y3=p(()=>{"use strict";g();F();M1();p2();U2();Q2();y();i3();a3();N();d3();O3();O();f3=["timeline","routines","tags"],k3=["popstate","location-changed"],V1=class extends e1{constructor(){super(...arguments);this.narrow=!1;this.route={path:""};this.period=q2(location.search);this.readAddress=()=>this.period=q2(location.search)}connectedCallback(){super.connectedCallback();for(let C of k3)window.addEventListener(C,this.readAddress);this.readAddress()}disconnectedCallback(){super.disconnectedCallback();for(let C of k3)window.removeEventListener(C,this.readAddress)}choose({detail:C}){this.period=C,history.replaceState(history.state,"",location.pathname+K2(C))}get page(){return f3.find(C=>C===this.route.path.slice(1))??"timeline"}render(){let C=this.narrow||this.hass?.dockedSidebar==="always_hidden";return a`<header class="row">
        ${C?P(W5,t("panel.sidebar"),()=>I(this,"hass-toggle-menu")):A}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${f3.map(V=>a`<a href="/habitus/${V}${K2(this.period)}" aria-current=${V===this.page?"page":A}>${t(`page.${V}`)}</a>`)}
        </nav>
        ${this.home?.admin?a`<a class="button round" href=${n2} aria-label=${t("panel.settings")} title=${t("panel.settings")}>${B(D5)}</a>`:A}
      </header>
      <main><div class="stack">${this.obstacle()??this.content(this.home)}</div></main>`}content(C){return this.page==="tags"?a`<habitus-tags-view .home=${C}></habitus-tags-view>`:C.overview.activities.length?this.page==="routines"?a`${this.progress(C)}<habitus-routine-view
          .home=${C}
        ></habitus-routine-view>`:a`${this.progress(C)}
      <div class="card"><habitus-now-next .home=${C}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${C}
          .period=${this.period}
          @period-chosen=${this.choose}
        ></habitus-timeline-view>
      </div>`:this.noActivities(C)}};V1.styles=[h,Z`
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
    `],n([v({type:Boolean,reflect:!0})],V1.prototype,"narrow",2),n([v({attribute:!1})],V1.prototype,"route",2),n([u()],V1.prototype,"period",2),V1=n([S("habitus-panel")],V1)});var w3={};t5(w3,{Card:()=>v1});function c0({hours_to_show:M=1,entities:H=[]}){if(!(M>=1&&M<=e5))throw new Error(t("card.wrong_hours",{most:e5}));if(!Array.isArray(H)||H.some(C=>typeof C!="string"))throw new Error(t("card.wrong_entities"))}var e5,q1,v1,S0,B3=p(()=>{"use strict";g();F();E();m1();U2();M5();Q2();y();Z2();N();O();e5=168,q1={hours_to_show:12,show_now_next:!0,show_timeline:!0,show_objects:!1};v1=class extends e1{constructor(){super(...arguments);this.config=q1;this.feed=new _(this,3e4)}static getStubConfig(){return q1}static getConfigForm(){let C=["show_now_next","show_timeline","show_objects"],V={integration:"habitus",domain:"binary_sensor",device_class:"running"};return{schema:[{name:"title",selector:{text:{}}},{name:"hours_to_show",default:q1.hours_to_show,selector:{number:{min:1,max:e5,mode:"box"}}},...C.map(L=>({name:L,default:q1[L],selector:{boolean:{}}})),{name:"entities",selector:{entity:{multiple:!0,filter:V}}}],computeLabel:({name:L})=>t(`card.option.${L}`),computeHelper:({name:L})=>L==="entities"?t("card.entities_help"):void 0}}setConfig(C){c0(C),this.config={...q1,...C}}getCardSize(){return 2*Number(this.config.show_now_next)+4*Number(this.config.show_timeline)}getGridOptions(){return{columns:12,min_columns:6}}willUpdate(){super.willUpdate();let{home:C,config:V}=this;C?.overview.status!=="ready"||!V.show_timeline||this.feed.ask(V,C,()=>{let[L,e]=[Math.round(Date.now()/1e3),V.hours_to_show*w];return C.read("timeline",{start:L-e,end:L+e/30,objects:V.show_objects})})}render(){return a`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle()??this.content(this.home)}</div>
    </ha-card>`}content(C){if(!C.overview.activities.length)return this.noActivities(C);let{show_now_next:V,show_timeline:L,entities:e=[]}=this.config,{activities:r}=C.overview,i=r.filter(({entity_id:l})=>e.includes(l)),o=e.filter(l=>!i.some(({entity_id:m})=>m===l)),d=e.length?i:r;return a`${this.progress(C)}
    ${o.map(l=>k(t("card.missing",{entity:l})))}
    ${V?a`<habitus-now-next .home=${C}></habitus-now-next>`:k1(d)}
    ${L&&d.length?this.timeline(C,d):A}`}timeline(C,V){let[{value:L,error:e},{entities:r=[]}]=[this.feed,this.config];if(!L||e)return k(e);let i=new Set(L.episodes.map(({activity:d})=>d)),o=V.filter(({id:d})=>r.length||i.has(d));return o.length?a`<habitus-lanes
      .home=${C}
      .timeline=${L}
      .activities=${o}
    ></habitus-lanes>`:a`<p class="secondary">${t("card.no_episodes")}</p>`}};v1.styles=[h,Z`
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
    `],n([u()],v1.prototype,"config",2),v1=n([S("habitus-card")],v1);S0=window;(S0.customCards??=[]).push({type:"habitus-card",name:"Habitus",get description(){return t("card.description")},preview:!0})});customElements.whenDefined("home-assistant").then(()=>Promise.all([Promise.resolve().then(()=>(y3(),b3)),Promise.resolve().then(()=>(B3(),w3))]));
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
