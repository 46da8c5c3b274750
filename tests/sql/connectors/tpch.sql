-- The generated rows equal the standard generator's. Sums of checksums cover whole columns.

-- test: regions
SELECT * FROM region;
-- returns: bigint | varchar(25) | varchar(152)
--   0 | AFRICA      | "lar deposits. blithely final packages cajole. regular waters are final requests. regular accounts are according to "
--   1 | AMERICA     | hs use ironic, even requests. s
--   2 | ASIA        | ges. thinly even pinto beans ca
--   3 | EUROPE      | ly final courts cajole furiously final excuse
--   4 | MIDDLE EAST | uickly special accounts cajole carefully blithely close requests. carefully final asymptotes haggle furiousl

-- test: nations
SELECT * FROM nation;
-- returns: bigint | varchar(25) | bigint | varchar(152)
--   0  | ALGERIA        | 0 | " haggle. carefully final deposits detect slyly agai"
--   1  | ARGENTINA      | 1 | al foxes promise slyly according to the regular accounts. bold requests alon
--   2  | BRAZIL         | 1 | "y alongside of the pending deposits. carefully special packages are about the ironic forges. slyly special "
--   3  | CANADA         | 1 | eas hang ironic, silent packages. slyly regular packages are furiously over the tithes. fluffily bold
--   4  | EGYPT          | 4 | y above the carefully unusual theodolites. final dugouts are quickly across the furiously regular d
--   5  | ETHIOPIA       | 0 | ven packages wake quickly. regu
--   6  | FRANCE         | 3 | refully final requests. regular, ironi
--   7  | GERMANY        | 3 | l platelets. regular accounts x-ray: unusual, regular acco
--   8  | INDIA          | 2 | ss excuses cajole slyly across the packages. deposits print aroun
--   9  | INDONESIA      | 2 | " slyly express asymptotes. regular deposits haggle slyly. carefully ironic hockey players sleep blithely. carefull"
--   10 | IRAN           | 4 | "efully alongside of the slyly final dependencies. "
--   11 | IRAQ           | 4 | nic deposits boost atop the quickly final requests? quickly regula
--   12 | JAPAN          | 2 | ously. final, express gifts cajole a
--   13 | JORDAN         | 4 | ic deposits are blithely about the carefully regular pa
--   14 | KENYA          | 0 | " pending excuses haggle furiously deposits. pending, express pinto beans wake fluffily past t"
--   15 | MOROCCO        | 0 | rns. blithely bold courts among the closely regular packages use furiously bold platelets?
--   16 | MOZAMBIQUE     | 0 | s. ironic, unusual asymptotes wake blithely r
--   17 | PERU           | 1 | platelets. blithely pending dependencies use fluffily across the even pinto beans. carefully silent accoun
--   18 | CHINA          | 2 | c dependencies. furiously express notornis sleep slyly regular accounts. ideas sleep. depos
--   19 | ROMANIA        | 3 | ular asymptotes are about the furious multipliers. express dependencies nag above the ironically ironic account
--   20 | SAUDI ARABIA   | 4 | ts. silent requests haggle. closely express packages sleep across the blithely
--   21 | VIETNAM        | 2 | "hely enticingly express accounts. even, final "
--   22 | RUSSIA         | 3 | " requests against the platelets use never according to the quickly regular pint"
--   23 | UNITED KINGDOM | 3 | eans boost carefully special requests. accounts are. carefull
--   24 | UNITED STATES  | 1 | y final packages. slow foxes cajole quickly. quickly silent platelets breach ironic accounts. unusual pinto be

-- test: the first and last suppliers
SELECT * FROM supplier WHERE suppkey <= 5 OR suppkey > 97;
-- returns: bigint | varchar(25) | varchar(40) | bigint | varchar(15) | double | varchar(101)
--   1   | Supplier#000000001 | " N kD4on9OM Ipw3,gf0JBoQDd7tgrzrddZ" | 17 | 27-918-335-1736 | 5755.94 | each slyly above the careful
--   2   | Supplier#000000002 | 89eJ5ksX3ImxJQBvxObC, | 5  | 15-679-861-2259 | 4032.68 | " slyly bold instructions. idle dependen"
--   3   | Supplier#000000003 | q1,G3Pj6OjIuUYfUoH18BFTKP5aU9bEV3 | 1  | 11-383-516-1199 | 4192.4  | blithely silent requests after the express dependencies are sl
--   4   | Supplier#000000004 | Bk7ah4CK8SYQTepEmvMkkgMwg | 15 | 25-843-787-7479 | 4641.08 | riously even requests above the exp
--   5   | Supplier#000000005 | Gcdm2rJRzl5qlTVzc | 11 | 21-151-690-3663 | -283.84 | . slyly regular pinto bea
--   98  | Supplier#000000098 | ogHn8dpXB5Q | 21 | 31-914-775-1978 | 5873.07 | esias use slyly under the ironic foxes. re
--   99  | Supplier#000000099 | 4SxkTHG28nZrtT0,MnVF9H | 18 | 28-272-909-1617 | 3671.34 | nic dependencies dazzle flu
--   100 | Supplier#000000100 | rIlN li8zvW22l2slbcx ECP4fL | 21 | 31-351-324-5062 | 3191.7  | "es. regular instructions sleep carefully. slyly ironic packages across the foxes boost "

-- test: the first and last customers
SELECT * FROM customer WHERE custkey <= 5 OR custkey > 1497;
-- returns: bigint | varchar(25) | varchar(40) | bigint | varchar(15) | double | varchar(10) | varchar(117)
--   1    | Customer#000000001 | IVhzIApeRb ot,c,E | 15 | 25-989-741-2988 | 711.56  | BUILDING   | to the even, regular platelets. regular, ironic epitaphs nag e
--   2    | Customer#000000002 | XSTf4,NCwDVaWNe6tEgvwfmRchLXak | 13 | 23-768-687-3665 | 121.65  | AUTOMOBILE | l accounts. blithely ironic theodolites integrate boldly: caref
--   3    | Customer#000000003 | MG9kdTD2WBHm | 1  | 11-719-748-3364 | 7498.12 | AUTOMOBILE | " deposits eat slyly ironic, even instructions. express foxes detect slyly. blithely even accounts abov"
--   4    | Customer#000000004 | XxVSJsLAGtn | 4  | 14-128-190-5944 | 2866.83 | MACHINERY  | " requests. final, regular ideas sleep final accou"
--   5    | Customer#000000005 | KvpyuHCplrB84WgAiGV6sYpZq7Tj | 3  | 13-750-942-6364 | 794.47  | HOUSEHOLD  | n accounts will have to unwind. foxes cajole accor
--   1498 | Customer#000001498 | x XToT5oFi7oIsRG2mgIL3ncvYJoWBsufsQ7N,z | 19 | 29-676-227-6356 | 5810.56 | AUTOMOBILE | ackages are slyly unusual req
--   1499 | Customer#000001499 | 4,6jWOEqfnuXkwhB7gs0M9TcWJlaJNv4bt | 3  | 13-273-527-9609 | 9128.69 | AUTOMOBILE | ole blithely permanent instructions. carefully even packages
--   1500 | Customer#000001500 | 4zaoUzuWUTNFiNPbmu43 | 5  | 15-200-872-4790 | 6910.79 | MACHINERY  | s boost blithely above the fluffily ironic dolphins! ironic accounts

-- test: the first and last parts
SELECT * FROM part WHERE partkey <= 5 OR partkey > 1997;
-- returns: bigint | varchar(55) | varchar(25) | varchar(10) | varchar(25) | integer | varchar(10) | double | varchar(23)
--   1    | goldenrod lavender spring chocolate lace | Manufacturer#1 | Brand#13 | PROMO BURNISHED COPPER  | 7  | JUMBO PKG | 901.0   | ly. slyly ironi
--   2    | blush thistle blue yellow saddle | Manufacturer#1 | Brand#13 | LARGE BRUSHED BRASS     | 1  | LG CASE   | 902.0   | lar accounts amo
--   3    | spring green yellow purple cornsilk | Manufacturer#4 | Brand#42 | STANDARD POLISHED BRASS | 21 | WRAP CASE | 903.0   | egular deposits hag
--   4    | cornflower chocolate smoke green pink | Manufacturer#3 | Brand#34 | SMALL PLATED BRASS      | 14 | MED DRUM  | 904.0   | p furiously r
--   5    | forest brown coral puff cream | Manufacturer#3 | Brand#32 | STANDARD POLISHED TIN   | 15 | SM PKG    | 905.0   | " wake carefully "
--   1998 | steel plum violet almond mint | Manufacturer#2 | Brand#25 | LARGE BURNISHED TIN     | 37 | WRAP PACK | 1899.99 | "deas "
--   1999 | frosted cornflower ghost lime smoke | Manufacturer#2 | Brand#25 | LARGE BURNISHED BRASS   | 35 | SM PKG    | 1900.99 | l ideas! carefully ru
--   2000 | wheat blush green puff tan | Manufacturer#1 | Brand#12 | PROMO ANODIZED STEEL    | 46 | SM BAG    | 902.0   | ajole carefully

-- test: the suppliers of some parts
SELECT * FROM partsupp WHERE partkey IN (1, 101, 2000);
-- returns: bigint | bigint | integer | double | varchar(199)
--   1    | 2  | 3325 | 771.64 | , even theodolites. regular, final theodolites eat after the carefully pending foxes. furiously regular deposits sleep slyly. carefully bold realms above the ironic dependencies haggle careful
--   1    | 27 | 8076 | 993.49 | ven ideas. quickly even packages print. pending multipliers must have to are fluff
--   1    | 52 | 3956 | 337.09 | after the fluffily ironic deposits? blithely special dependencies integrate furiously even excuses. blithely silent theodolites could have to haggle pending, express requests; fu
--   1    | 77 | 4069 | 357.84 | al, regular dependencies serve carefully after the quickly final pinto beans. furiously even deposits sleep quickly final, silent pinto beans. fluffily reg
--   101  | 2  | 5589 | 305.4  | blithely above the fluffily pending ideas. quickly quick accounts nod ruthlessly above the carefully pending packages. slyly s
--   101  | 28 | 8263 | 218.71 | fluffily final requests. carefully even packages wake quickly about the quickly ironic foxes. fluffily even requests hang quickly about the pending, final requests. sp
--   101  | 54 | 6324 | 786.53 | olites sleep quickly. slyly ironic theodolites affix. furiously bold accounts integrate among the pinto beans. final ideas hang slyly along the quickly regular packages. instructions cajole.
--   101  | 80 | 55   | 612.09 | beans against the carefully express ideas wake quickly along the quickly unusual requests. blithely regular accounts cajole fluffily. enticingly pending theodolites haggle furiously fluffily pendi
--   2000 | 1  | 698  | 122.03 | eep above the furiously regular packages. quickly even platelets above the blithely regular requests are blithely
--   2000 | 33 | 8414 | 798.67 | yly ironic dependencies. blithely final theodolites sleep. furiously ironic accounts wake carefully across the express, regular requests. carefully regul
--   2000 | 45 | 3410 | 231.06 | "regular foxes detect furiously carefully bold ideas-- carefully silent accounts boost quickly even "
--   2000 | 89 | 2642 | 558.65 | final accounts wake express theodolites? slyly regular forges sleep bravely against the finally even pi

-- test: row counts
SELECT (SELECT count(*) FROM region) AS region,
  (SELECT count(*) FROM nation) AS nation,
  (SELECT count(*) FROM supplier) AS supplier,
  (SELECT count(*) FROM customer) AS customer,
  (SELECT count(*) FROM part) AS part,
  (SELECT count(*) FROM partsupp) AS partsupp,
  (SELECT count(*) FROM orders) AS orders,
  (SELECT count(*) FROM lineitem) AS lineitem;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   5 | 25 | 100 | 1500 | 2000 | 8000 | 15000 | 60175

-- test: every value of part
SELECT sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', name)))) AS name,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', mfgr)))) AS mfgr,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', brand)))) AS brand,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', type)))) AS type,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', container)))) AS container,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', comment)))) AS comment,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', CAST(size AS varchar))))) AS size,
  sum(crc32(to_utf8(concat(CAST(partkey AS varchar), '|', CAST(CAST(round(retailprice * 100) AS bigint) AS varchar))))) AS retailprice
FROM part;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   4360680393713 | 4289719365670 | 4247683064050 | 4298102863654 | 4256072277773 | 4238956540946 | 4323618121712 | 4287284392145

-- test: every value of partsupp
SELECT sum(crc32(to_utf8(concat(CAST(partkey * 1000 + suppkey AS varchar), '|', comment)))) AS comment,
  sum(crc32(to_utf8(concat(CAST(partkey * 1000 + suppkey AS varchar), '|', CAST(availqty AS varchar))))) AS availqty,
  sum(crc32(to_utf8(concat(CAST(partkey * 1000 + suppkey AS varchar), '|', CAST(CAST(round(supplycost * 100) AS bigint) AS varchar))))) AS supplycost
FROM partsupp;
-- returns: bigint | bigint | bigint
--   17104602310256 | 17115021165015 | 17218196390199

-- test: every number of lineitem
SELECT sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(partkey AS varchar))))) AS partkey,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(suppkey AS varchar))))) AS suppkey,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(CAST(round(quantity * 100) AS bigint) AS varchar))))) AS quantity,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(CAST(round(extendedprice * 100) AS bigint) AS varchar))))) AS extendedprice,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(CAST(round(discount * 100) AS bigint) AS varchar))))) AS discount,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(CAST(round(tax * 100) AS bigint) AS varchar))))) AS tax
FROM lineitem;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   129115648140835 | 129527511752330 | 128856198695811 | 129099870273339 | 129123040410828 | 129236011167511

-- test: every date and flag of lineitem
SELECT sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(shipdate AS varchar))))) AS shipdate,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(commitdate AS varchar))))) AS commitdate,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', CAST(receiptdate AS varchar))))) AS receiptdate,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', returnflag)))) AS returnflag,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', linestatus)))) AS linestatus,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', shipinstruct)))) AS shipinstruct,
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', shipmode)))) AS shipmode
FROM lineitem;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   129767166893074 | 129162963461297 | 129185845155794 | 128979141000749 | 129008659302827 | 129663091374275 | 129522495445677

-- test: every comment of lineitem
SELECT linenumber, count(*), min(length(comment)), max(length(comment)),
  sum(crc32(to_utf8(concat(CAST(orderkey * 8 + linenumber AS varchar), '|', comment)))) AS digest
FROM lineitem GROUP BY linenumber;
-- returns: integer | bigint | bigint | bigint | bigint
--   1 | 15000 | 10 | 43 | 32319338122801
--   2 | 12900 | 10 | 43 | 27519996429917
--   3 | 10717 | 10 | 43 | 22927085346340
--   4 | 8626  | 10 | 43 | 18656515037084
--   5 | 6438  | 10 | 43 | 13766248071836
--   6 | 4321  | 10 | 43 | 9169736943443
--   7 | 2173  | 10 | 43 | 4679991213115

-- test: row counts at scale 1
-- modes: default
SELECT (SELECT count(*) FROM tpch.sf1.supplier),
  (SELECT count(*) FROM tpch.sf1.customer),
  (SELECT count(*) FROM tpch.sf1.part),
  (SELECT count(*) FROM tpch.sf1.nation);
-- returns: bigint | bigint | bigint | bigint
--   10000 | 150000 | 200000 | 25

-- test: suppliers with complaints or recommendations
-- modes: default
SELECT suppkey, comment FROM tpch.sf1.supplier WHERE comment LIKE '%Customer%';
-- returns: bigint | varchar(101)
--   358  | ans. ironicCustomer  requests cajole carefullyComplaintsy regular reque
--   852  | Customer s. even asympRecommends haggl
--   2120 | inCustomer  requests daRecommendsully
--   2820 | Customer Complaintshe slyly
--   3804 | Customer nts. furComplaints
--   5050 | uickly regular Customer afRecommendsu
--   5849 | ructions boost blithely Customer posRecommendsdolites solve blithely unusual ideas
--   6398 | r the final accounts. boldly regular theodolites waCustomer  regular, slowRecommendses s
--   9504 | arefully aboCustomer gular packages. idly regular requests booComplaintssly fluff

-- test: every value of supplier at scale 1
-- modes: default
SELECT sum(crc32(to_utf8(concat(CAST(suppkey AS varchar), '|', address)))) AS address,
  sum(crc32(to_utf8(concat(CAST(suppkey AS varchar), '|', phone)))) AS phone,
  sum(crc32(to_utf8(concat(CAST(suppkey AS varchar), '|', comment)))) AS comment,
  sum(crc32(to_utf8(concat(CAST(suppkey AS varchar), '|', CAST(CAST(round(acctbal * 100) AS bigint) AS varchar))))) AS acctbal FROM tpch.sf1.supplier;
-- returns: bigint | bigint | bigint | bigint
--   21646698203566 | 21636094660829 | 21513852888106 | 21457729820662

-- test: part at scale 1
-- modes: default
SELECT mfgr, count(*), sum(size), max(retailprice),
  sum(crc32(to_utf8(name))),
  sum(crc32(to_utf8(type))) FROM tpch.sf1.part GROUP BY 1;
-- returns: varchar(25) | bigint | bigint | double | bigint | bigint
--   Manufacturer#1 | 40084 | 1015184 | 2095.99 | 85890784795650 | 87753939841422
--   Manufacturer#2 | 39636 | 1007731 | 2095.99 | 85342534454327 | 86841952715451
--   Manufacturer#3 | 40304 | 1025371 | 2097.99 | 86827398304085 | 88190843467712
--   Manufacturer#4 | 39841 | 1018140 | 2096.99 | 85643983879465 | 86921104461110
--   Manufacturer#5 | 40135 | 1018995 | 2098.99 | 86214092776231 | 88246875140116

-- test: partsupp at scale 1
-- modes: default
SELECT count(*), sum(partkey * suppkey), sum(availqty), max(supplycost) FROM tpch.sf1.partsupp;
-- returns: bigint | bigint | bigint | double
--   800000 | 400467351500000 | 4002581547 | 1000.0

-- test: single customers at scale 1
-- modes: default
SELECT * FROM tpch.sf1.customer WHERE custkey IN (1, 1501, 75000, 150000);
-- returns: bigint | varchar(25) | varchar(40) | bigint | varchar(15) | double | varchar(10) | varchar(117)
--   1      | Customer#000000001 | IVhzIApeRb ot,c,E | 15 | 25-989-741-2988 | 711.56  | BUILDING   | to the even, regular platelets. regular, ironic epitaphs nag e
--   1501   | Customer#000001501 | tLJmtj5OgXCQM | 10 | 20-489-284-9686 | 9734.53 | BUILDING   | longside of the furiously ruthless deposits slee
--   75000  | Customer#000075000 | 2JyqJ9GAjXV0 aXvSESU1uCj6gyU | 9  | 19-437-604-7730 | 771.48  | BUILDING   | requests integrate carefully. fluffily
--   150000 | Customer#000150000 | DD7m6OBUJqlbTpiYmzK9SYuJBG266UKoAsKH | 10 | 20-354-401-2016 | 2530.68 | AUTOMOBILE | kages nag quickly for the regular theodolites. carefully even pin

-- test: every value of orders
SELECT sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', CAST(custkey AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', orderstatus)))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', CAST(CAST(round(totalprice * 100) AS bigint) AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', CAST(orderdate AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', orderpriority)))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', clerk)))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', CAST(shippriority AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(orderkey AS varchar), '|', comment))))
FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   32512172986312 | 31352429143705 | 32056900607465 | 32110287885743 | 32188716335042 | 31953020836781 | 32969707191290 | 32366339137501

-- test: every value of customer
SELECT sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', name)))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', address)))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', CAST(nationkey AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', phone)))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', CAST(CAST(round(acctbal * 100) AS bigint) AS varchar))))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', mktsegment)))),
  sum(crc32(to_utf8(concat(CAST(custkey AS varchar), '|', comment))))
FROM customer;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   3204899813005 | 3193174586540 | 3159599193536 | 3147915755188 | 3161346823302 | 3248008047631 | 3236714988033

-- test: columns that depend on an order's other lines, for rows that a filter chose
SELECT returnflag, count(*), sum(orderkey * linenumber) FROM lineitem WHERE shipmode = 'MAIL' AND tax = 0 GROUP BY 1;
-- returns: varchar(1) | bigint | bigint
--   A | 237 | 22253931
--   N | 466 | 44145691
--   R | 245 | 21251562
SELECT orderstatus, count(*), sum(totalprice) FROM orders WHERE orderpriority = '5-LOW' GROUP BY 1;
-- returns: varchar(1) | bigint | double
--   F | 1443 | 210211977.29999977
--   O | 1436 | 200872441.16999984
--   P | 71   | 12098256.090000004

-- test: filters on the first key skip only unwanted rows
SELECT orderkey, count(*) FROM lineitem WHERE orderkey IN (0, 1, 7, 8, 32, 14983, 15008, 60000, 60001) GROUP BY 1;
-- returns: bigint | bigint
--   1     | 6
--   7     | 7
--   32    | 6
--   14983 | 6
--   15008 | 1
--   60000 | 6
SELECT count(*), min(orderkey), max(orderkey) FROM orders WHERE orderkey > 7 AND orderkey < 33 OR orderkey >= 59975;
-- returns: bigint | bigint | bigint
--   3 | 32 | 60000
SELECT count(*) FROM partsupp WHERE partkey > 2000;
-- returns: bigint
--   0
SELECT name FROM nation WHERE nationkey IN (0, 24);
-- returns: varchar(25)
--   ALGERIA
--   UNITED STATES

-- test: the hidden row_number counts orders, not lines
SELECT DISTINCT row_number, orderkey FROM lineitem WHERE orderkey IN (1, 32, 60000);
-- returns: bigint | bigint
--   1     | 1
--   8     | 32
--   15000 | 60000
SELECT min(row_number), max(row_number) FROM nation;
-- returns: bigint | bigint
--   0 | 24

-- test: any scale factor names a schema
SHOW SCHEMAS FROM tpch;
-- returns: varchar
--   information_schema
--   sf1
--   sf100
--   sf1000
--   sf10000
--   sf100000
--   sf300
--   sf3000
--   sf30000
--   tiny
SHOW TABLES FROM tpch.sf7;
-- returns: varchar
--   customer
--   lineitem
--   nation
--   orders
--   part
--   partsupp
--   region
--   supplier
SELECT count(*), sum(suppkey) FROM tpch."sf0.003".partsupp;
-- returns: bigint | bigint
--   2400 | 37200
SELECT * FROM tpch.sf0.nation;
-- fails: SCHEMA_NOT_FOUND
SELECT * FROM tpch.sf1x.nation;
-- fails: SCHEMA_NOT_FOUND
SELECT * FROM tpch.sf1.nations;
-- fails: TABLE_NOT_FOUND

-- test: names, types and nullability
SELECT table_name, ordinal_position, column_name, data_type, is_nullable FROM tpch.information_schema.columns
WHERE table_schema = 'tiny' AND table_name IN ('orders', 'lineitem');
-- returns: varchar | bigint | varchar | varchar | varchar
--   lineitem | 1  | orderkey      | bigint      | NO
--   lineitem | 2  | partkey       | bigint      | NO
--   lineitem | 3  | suppkey       | bigint      | NO
--   lineitem | 4  | linenumber    | integer     | NO
--   lineitem | 5  | quantity      | double      | NO
--   lineitem | 6  | extendedprice | double      | NO
--   lineitem | 7  | discount      | double      | NO
--   lineitem | 8  | tax           | double      | NO
--   lineitem | 9  | returnflag    | varchar(1)  | NO
--   lineitem | 10 | linestatus    | varchar(1)  | NO
--   lineitem | 11 | shipdate      | date        | NO
--   lineitem | 12 | commitdate    | date        | NO
--   lineitem | 13 | receiptdate   | date        | NO
--   lineitem | 14 | shipinstruct  | varchar(25) | NO
--   lineitem | 15 | shipmode      | varchar(10) | NO
--   lineitem | 16 | comment       | varchar(44) | NO
--   orders   | 1  | orderkey      | bigint      | NO
--   orders   | 2  | custkey       | bigint      | NO
--   orders   | 3  | orderstatus   | varchar(1)  | NO
--   orders   | 4  | totalprice    | double      | NO
--   orders   | 5  | orderdate     | date        | NO
--   orders   | 6  | orderpriority | varchar(15) | NO
--   orders   | 7  | clerk         | varchar(15) | NO
--   orders   | 8  | shippriority  | integer     | NO
--   orders   | 9  | comment       | varchar(79) | NO

-- test: tables cannot be changed
INSERT INTO region SELECT * FROM region;
-- fails: NOT_SUPPORTED
DROP TABLE region;
-- fails: NOT_SUPPORTED

-- test: keys of more than 31 bits
-- modes: default
-- keep: Trino would generate the whole table; these are the first rows of its first split
SELECT count(*), sum(custkey), sum(CAST(round(totalprice * 100) AS bigint))
FROM (SELECT * FROM tpch.sf30000.orders WHERE orderkey < 2000 ORDER BY orderkey LIMIT 300);
-- returns: bigint | bigint | bigint
--   300 | 678125790103 | 4420383002
SELECT count(*), sum(partkey), sum(suppkey)
FROM (SELECT * FROM tpch.sf100000.lineitem WHERE orderkey < 2000 ORDER BY orderkey, linenumber LIMIT 300);
-- returns: bigint | bigint | bigint
--   300 | 3015392503586 | 145642508622

-- test: rows far into a huge table
-- modes: default
-- keep: Trino would generate the whole table; these are the first rows of its second split
SELECT orderkey, orderdate, orderpriority, clerk, comment FROM tpch.sf100000.orders
WHERE orderkey IN (300000000001, 300000000002);
-- returns: bigint | date | varchar(15) | varchar(15) | varchar(79)
--   300000000001 | 1998-04-28 | 1-URGENT | Clerk#053897530 | egular requests. ruthlessly
--   300000000002 | 1996-12-21 | 5-LOW | Clerk#055773494 | refully about the blithely final deposits. e
