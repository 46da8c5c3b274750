#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The word lists and weights of the TPC Benchmark(TM) H, by the Transaction Processing Performance Council (tpc.org).
/// Their order and spelling decide the generated rows. Commas separate entries; `*n` gives one a weight other than 1.
namespace kaon::tpch::vocabulary {

inline constexpr std::string_view kRegions = "AFRICA,AMERICA,ASIA,EUROPE,MIDDLE EAST";
inline constexpr std::string_view kNations =
    "ALGERIA,ARGENTINA,BRAZIL,CANADA,EGYPT,ETHIOPIA,FRANCE,GERMANY,INDIA,INDONESIA,IRAN,IRAQ,JAPAN,JORDAN,KENYA,"
    "MOROCCO,MOZAMBIQUE,PERU,CHINA,ROMANIA,SAUDI ARABIA,VIETNAM,RUSSIA,UNITED KINGDOM,UNITED STATES";
inline constexpr std::array<uint8_t, 25> kRegionOfNation = {0, 1, 1, 1, 4, 0, 3, 3, 2, 2, 4, 4, 2,
                                                            4, 0, 0, 0, 1, 2, 3, 4, 2, 3, 3, 1};
inline constexpr std::string_view kMarketSegments = "AUTOMOBILE,BUILDING,FURNITURE,HOUSEHOLD,MACHINERY";
inline constexpr std::string_view kOrderPriorities = "1-URGENT,2-HIGH,3-MEDIUM,4-NOT SPECIFIED,5-LOW";
inline constexpr std::string_view kShipInstructions = "DELIVER IN PERSON,COLLECT COD,TAKE BACK RETURN,NONE";
inline constexpr std::string_view kShipModes = "REG AIR,AIR,RAIL,TRUCK,MAIL,FOB,SHIP";
inline constexpr std::string_view kColors =
    "almond,antique,aquamarine,azure,beige,bisque,black,blanched,blue,blush,brown,burlywood,burnished,chartreuse,"
    "chiffon,chocolate,coral,cornflower,cornsilk,cream,cyan,dark,deep,dim,dodger,drab,firebrick,floral,forest,"
    "frosted,gainsboro,ghost,goldenrod,green,grey,honeydew,hot,indian,ivory,khaki,lace,lavender,lawn,lemon,light,"
    "lime,linen,magenta,maroon,medium,metallic,midnight,mint,misty,moccasin,navajo,navy,olive,orange,orchid,pale,"
    "papaya,peach,peru,pink,plum,powder,puff,purple,red,rose,rosy,royal,saddle,salmon,sandy,seashell,sienna,sky,"
    "slate,smoke,snow,spring,steel,tan,thistle,tomato,turquoise,violet,wheat,white,yellow";

// A part's type and its container take one word from each of their lists.
inline constexpr std::string_view kTypeGrades = "STANDARD,SMALL,MEDIUM,LARGE,ECONOMY,PROMO";
inline constexpr std::string_view kTypeFinishes = "ANODIZED,BURNISHED,PLATED,POLISHED,BRUSHED";
inline constexpr std::string_view kTypeMetals = "TIN,NICKEL,BRASS,STEEL,COPPER";
inline constexpr std::string_view kContainerSizes = "SM,LG,MED,JUMBO,WRAP";
inline constexpr std::string_view kContainerKinds = "CASE,BOX,BAG,JAR,PACK,PKG,CAN,DRUM";

inline constexpr std::string_view kAddressCharacters =
    "0123456789abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ,";

// The words of comments.
inline constexpr std::string_view kNouns =
    "packages*40,requests*40,accounts*40,deposits*40,foxes*20,ideas*20,theodolites*20,pinto beans*20,"
    "instructions*20,dependencies*10,excuses*10,platelets*10,asymptotes*10,courts*5,dolphins*5,multipliers,"
    "sauternes,warthogs,frets,dinos,attainments,somas,Tiresias,patterns,forges,braids,frays,warhorses,dugouts,"
    "notornis,epitaphs,pearls,tithes,waters,orbits,gifts,sheaves,depths,sentiments,decoys,realms,pains,grouches,"
    "escapades,hockey players";
inline constexpr std::string_view kVerbs =
    "sleep*20,wake*20,are*20,cajole*20,haggle*20,nag*10,use*10,boost*10,affix*5,detect*5,integrate*5,maintain,nod,"
    "was,lose,sublate,solve,thrash,promise,engage,hinder,print,x-ray,breach,eat,grow,impress,mold,poach,serve,run,"
    "dazzle,snooze,doze,unwind,kindle,play,hang,believe,doubt";
inline constexpr std::string_view kAdjectives =
    "special*20,pending*20,unusual*20,express*20,furious,sly,careful,blithe,quick,fluffy,slow,quiet,ruthless,thin,"
    "close,dogged,daring,brave,stealthy,permanent,enticing,idle,busy,regular*50,final*40,ironic*40,even*30,bold*20,"
    "silent*10";
inline constexpr std::string_view kAdverbs =
    "sometimes,always,never,furiously*50,slyly*50,carefully*50,blithely*40,quickly*30,fluffily*20,slowly,quietly,"
    "ruthlessly,thinly,closely,doggedly,daringly,bravely,stealthily,permanently,enticingly,idly,busily,regularly,"
    "finally,ironically,evenly,boldly,silently";
inline constexpr std::string_view kPrepositions =
    "about*50,above*50,according to*50,across*50,after*50,against*40,along*40,alongside of*30,among*30,around*20,"
    "at*10,atop,before,behind,beneath,beside,besides,between,beyond,by,despite,during,except,for,from,in place of,"
    "inside,instead of,into,near,of,on,outside,over,past,since,through,throughout,to,toward,under,until,up,upon,"
    "whithout,with,within";
inline constexpr std::string_view kAuxiliaries =
    "do,may,might,shall,will,would,can,could,should,ought to,must,will have to,shall have to,could have to,"
    "should have to,must have to,need to,try to";
inline constexpr std::string_view kTerminators = ".*50,;,:,?,!,--";

// The grammar of comments. A sentence has noun, verb and prepositional phrases. A phrase has nouns, verbs, adjectives
// (j, or J when a comma follows), adverbs (d) and auxiliaries (x).
inline constexpr std::string_view kSentences = "NV*3,NVP*3,NVN*3,NPVN,NPVP";
inline constexpr std::string_view kNounPhrases = "n*10,jn*20,Jjn*10,djn*50";
inline constexpr std::string_view kVerbPhrases = "v*30,xv,vd*40,xvd";

}  // namespace kaon::tpch::vocabulary
