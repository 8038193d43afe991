% Which ships does the harbour master hold back? An example in Aleph's format.
% The examples are in harbour.f and harbour.n.

:- modeh(1, held(+ship)).
:- modeb(*, carries(+ship, -crate)).
:- modeb(1, contents(+crate, #goods)).
:- modeb(1, sealed(+crate)).
:- modeb(1, draught(+ship, -metres)).
:- modeb(1, at_least(+metres, #metres)).

at_least(X, Y) :- X >= Y.

draught(alba, 4.8).
carries(alba, alba1). contents(alba1, powder).
carries(alba, alba2). contents(alba2, wool). sealed(alba2).
draught(brisa, 3.5).
carries(brisa, brisa1). contents(brisa1, wool). sealed(brisa1).
carries(brisa, brisa2). contents(brisa2, grain).
draught(corvo, 8.7).
carries(corvo, corvo1). contents(corvo1, powder). sealed(corvo1).
carries(corvo, corvo2). contents(corvo2, grain). sealed(corvo2).
draught(dunlin, 4.3).
carries(dunlin, dunlin1). contents(dunlin1, powder). sealed(dunlin1).
carries(dunlin, dunlin2). contents(dunlin2, powder).
draught(egret, 9.0).
carries(egret, egret1). contents(egret1, grain). sealed(egret1).
carries(egret, egret2). contents(egret2, grain). sealed(egret2).
draught(fulmar, 9.5).
carries(fulmar, fulmar1). contents(fulmar1, grain). sealed(fulmar1).
carries(fulmar, fulmar2). contents(fulmar2, grain).
draught(gannet, 6.8).
carries(gannet, gannet1). contents(gannet1, powder). sealed(gannet1).
carries(gannet, gannet2). contents(gannet2, grain). sealed(gannet2).
draught(heron, 10.0).
carries(heron, heron1). contents(heron1, grain). sealed(heron1).
carries(heron, heron2). contents(heron2, grain).
draught(ibis, 9.6).
carries(ibis, ibis1). contents(ibis1, powder). sealed(ibis1).
carries(ibis, ibis2). contents(ibis2, grain). sealed(ibis2).
draught(jaeger, 4.2).
carries(jaeger, jaeger1). contents(jaeger1, grain). sealed(jaeger1).
carries(jaeger, jaeger2). contents(jaeger2, powder). sealed(jaeger2).
draught(kite, 6.5).
carries(kite, kite1). contents(kite1, grain). sealed(kite1).
carries(kite, kite2). contents(kite2, wool).
draught(loon, 4.1).
carries(loon, loon1). contents(loon1, powder). sealed(loon1).
carries(loon, loon2). contents(loon2, powder).
draught(merlin, 6.3).
carries(merlin, merlin1). contents(merlin1, powder). sealed(merlin1).
carries(merlin, merlin2). contents(merlin2, grain).
draught(noddy, 4.5).
carries(noddy, noddy1). contents(noddy1, grain). sealed(noddy1).
carries(noddy, noddy2). contents(noddy2, powder).
draught(osprey, 5.1).
carries(osprey, osprey1). contents(osprey1, powder). sealed(osprey1).
carries(osprey, osprey2). contents(osprey2, powder). sealed(osprey2).
draught(petrel, 3.2).
carries(petrel, petrel1). contents(petrel1, grain).
carries(petrel, petrel2). contents(petrel2, grain).
draught(quail, 10.2).
carries(quail, quail1). contents(quail1, powder). sealed(quail1).
carries(quail, quail2). contents(quail2, grain).
draught(raven, 8.8).
carries(raven, raven1). contents(raven1, wool).
carries(raven, raven2). contents(raven2, powder). sealed(raven2).
draught(skua, 4.4).
carries(skua, skua1). contents(skua1, wool). sealed(skua1).
carries(skua, skua2). contents(skua2, grain). sealed(skua2).
draught(tern, 10.2).
carries(tern, tern1). contents(tern1, grain).
carries(tern, tern2). contents(tern2, grain). sealed(tern2).
