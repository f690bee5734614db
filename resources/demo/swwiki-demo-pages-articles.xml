<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="sw">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>swwiki</dbname>
    <base>https://sw.wikipedia.org/wiki/Mwanzo</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Media</namespace>
      <namespace key="-1" case="first-letter">Maalum</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Majadiliano</namespace>
      <namespace key="2" case="first-letter">Mtumiaji</namespace>
      <namespace key="3" case="first-letter">Majadiliano ya mtumiaji</namespace>
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="5" case="first-letter">Majadiliano ya Wikipedia</namespace>
      <namespace key="6" case="first-letter">Faili</namespace>
      <namespace key="7" case="first-letter">Majadiliano ya faili</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Majadiliano ya MediaWiki</namespace>
      <namespace key="10" case="first-letter">Kigezo</namespace>
      <namespace key="11" case="first-letter">Majadiliano ya kigezo</namespace>
      <namespace key="12" case="first-letter">Msaada</namespace>
      <namespace key="13" case="first-letter">Majadiliano ya msaada</namespace>
      <namespace key="14" case="first-letter">Jamii</namespace>
      <namespace key="15" case="first-letter">Majadiliano ya jamii</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Mpira wa miguu</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>10001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mpira wa miguu''' ni mchezo wa timu mbili zenye wachezaji kumi na mmoja kila moja.

[[Jamii:Michezo]]

[[de:Fußball]]
[[en:Association football]]
[[fr:Football]]</text>
    </revision>
  </page>
  <page>
    <title>Berlin</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>10002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Ujerumani]]
| settlement_type = Mji mkuu
}}
'''Berlin''' ni mji mkuu wa [[Ujerumani]].

[[Jamii:Miji mikuu]]

[[de:Berlin]]
[[en:Berlin]]</text>
    </revision>
  </page>
  <page>
    <title>Chuo Kikuu cha Cambridge</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>10003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chuo Kikuu cha Cambridge''' ni [[chuo kikuu]] cha Uingereza kilichoanzishwa mwaka 1209.

[[Jamii:Vyuo vikuu]]

[[en:University of Cambridge]]
[[ru:Кембриджский университет]]</text>
    </revision>
  </page>
  <page>
    <title>Isaac Newton</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>10004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Isaac Newton''' (1643–1727) alikuwa mtaalamu Mwingereza wa [[fizikia]] na [[hisabati]].

[[Jamii:Wanasayansi]]
[[Jamii:Waliozaliwa 1643]]

[[en:Isaac Newton]]
[[ru:Ньютон, Исаак]]</text>
    </revision>
  </page>
  <page>
    <title>Soka</title>
    <ns>0</ns>
    <id>5</id>
    <redirect title="Mpira wa miguu" />
    <revision>
      <id>10005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Mpira wa miguu]]</text>
    </revision>
  </page>
  <page>
    <title>Tembo-nyika</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>10006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Uainishaji
| ngeli = Mammalia
| familia = Elephantidae
| jenasi = Loxodonta
}}
'''Tembo-nyika''' ni mnyama mkubwa kuliko wote wa nchi kavu.

[[Jamii:Wanyama]]

[[en:African bush elephant]]</text>
    </revision>
  </page>
  <page>
    <title>Vita Kuu ya Kwanza ya Dunia</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>10007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Vita Kuu ya Kwanza ya Dunia''' ilipiganwa kuanzia 1914 hadi 1918, hata katika Afrika ya Mashariki.

[[Jamii:Vita]]

[[en:World War I]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Lovelace</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>10008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ada Lovelace''' (1815–1852) alikuwa mtaalamu wa [[hisabati]] kutoka [[Ufalme wa Muungano|Uingereza]].

[[Jamii:Wanasayansi]]
[[Jamii:Waliozaliwa 1815]]

[[de:Ada Lovelace]]
[[en:Ada Lovelace]]
[[fr:Ada Lovelace]]
[[ru:Лавлейс, Ада]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Marais wa Tanzania</title>
    <ns>14</ns>
    <id>9</id>
    <revision>
      <id>10009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Wanasiasa]]</text>
    </revision>
  </page>
  <page>
    <title>Kiswahili</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kiswahili''' ni lugha ya Kibantu na lugha rasmi ya [[Tanzania]] na [[Kenya]].

[[Jamii:Lugha]]

[[en:Swahili language]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Wanasiasa</title>
    <ns>14</ns>
    <id>11</id>
    <revision>
      <id>10011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Watu]]</text>
    </revision>
  </page>
  <page>
    <title>Yuri Gagarin</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>10012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Yuri Gagarin''' (1934–1968) alikuwa mtu wa kwanza kufika anga-nje.

[[Jamii:Wanaanga]]
[[Jamii:Waliozaliwa 1934]]

[[en:Yuri Gagarin]]
[[ru:Гагарин, Юрий Алексеевич]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Marais wa Kenya</title>
    <ns>14</ns>
    <id>13</id>
    <revision>
      <id>10013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Wanasiasa]]</text>
    </revision>
  </page>
  <page>
    <title>Kilimanjaro (volkeno)</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>10014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kilimanjaro''' ni [[mlima]] mrefu kuliko yote Afrika. Uko nchini [[Tanzania]].

[[Jamii:Milima ya Tanzania]]

[[de:Kilimandscharo]]
[[en:Mount Kilimanjaro]]</text>
    </revision>
  </page>
  <page>
    <title>Kanga (vazi)</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>10015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kanga''' ni vazi la pamba lenye rangi na maandishi.

[[Jamii:Mavazi]]</text>
    </revision>
  </page>
  <page>
    <title>Ujerumani</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>10016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = [[Berlin]]
| lugha_rasmi = Kijerumani
| fedha = Euro
}}
'''Ujerumani''' ni nchi ya Ulaya ya Kati yenye majimbo 16.

[[Jamii:Nchi za Ulaya]]

[[de:Deutschland]]
[[en:Germany]]</text>
    </revision>
  </page>
  <page>
    <title>Mwalimu Nyerere</title>
    <ns>0</ns>
    <id>17</id>
    <redirect title="Julius Nyerere" />
    <revision>
      <id>10017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Julius Nyerere]]</text>
    </revision>
  </page>
  <page>
    <title>Julius Nyerere</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>10018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 13 Aprili 1922
| mahala_pa_kuzaliwa = Butiama
| kazi_yake = Mwanasiasa
}}
'''Julius Nyerere''' (1922–1999) alikuwa rais wa kwanza wa [[Tanzania]]. Nyerere alikuza matumizi ya [[Kiswahili]].

[[Jamii:Marais wa Tanzania]]
[[Jamii:Waliozaliwa 1922]]

[[en:Julius Nyerere]]</text>
    </revision>
  </page>
  <page>
    <title>Real Madrid</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>10019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Real Madrid''' ni klabu ya [[mpira wa miguu]] ya Hispania.

[[Jamii:Klabu za mpira]]

[[en:Real Madrid CF]]
[[fr:Real Madrid Club de Fútbol]]</text>
    </revision>
  </page>
  <page>
    <title>Simba</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>10020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Uainishaji
| ngeli = Mammalia
| familia = Felidae
| jenasi = Panthera
}}
'''Simba''' ni mnyama mkubwa mla nyama wa familia ya paka.

[[Jamii:Wanyama]]

[[en:Lion]]
[[fr:Lion]]</text>
    </revision>
  </page>
  <page>
    <title>Jomo Kenyatta</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>10021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Jomo Kenyatta''' alikuwa rais wa kwanza wa [[Kenya]]. Alifariki mjini [[Mombasa]] mwaka 1978.

[[Jamii:Marais wa Kenya]]
[[Jamii:Watu wa Kenya]]

[[en:Jomo Kenyatta]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Nchi</title>
    <ns>14</ns>
    <id>22</id>
    <revision>
      <id>10022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Jiografia]]</text>
    </revision>
  </page>
  <page>
    <title>Angela Merkel</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>10023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Angela Merkel''' (amezaliwa 1954) alikuwa chansela wa [[Ujerumani]] kuanzia 2005 hadi 2021.

[[Jamii:Watu walio hai]]
[[Jamii:Wanasiasa]]

[[de:Angela Merkel]]
[[en:Angela Merkel]]</text>
    </revision>
  </page>
  <page>
    <title>Japani</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>10024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = [[Tokyo]]
| lugha_rasmi = Kijapani
| fedha = Yen
}}
'''Japani''' ni nchi ya visiwa mashariki mwa Asia.

[[Jamii:Nchi za Asia]]

[[en:Japan]]
[[ru:Япония]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Miji ya Tanzania</title>
    <ns>14</ns>
    <id>25</id>
    <revision>
      <id>10025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Miji]]</text>
    </revision>
  </page>
  <page>
    <title>Malaria</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>10026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Malaria''' ni ugonjwa unaoenezwa na mbu.

[[Jamii:Magonjwa]]

[[en:Malaria]]
[[fr:Paludisme]]</text>
    </revision>
  </page>
  <page>
    <title>Kisumu</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>10027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Kenya]]
| settlement_type = Jiji
}}
'''Kisumu''' ni mji wa [[Kenya]] kando ya [[Ziwa Viktoria]].

[[Jamii:Miji ya Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Mlima Kilimanjaro</title>
    <ns>0</ns>
    <id>28</id>
    <redirect title="Kilimanjaro (volkeno)" />
    <revision>
      <id>10028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Kilimanjaro (volkeno)]]</text>
    </revision>
  </page>
  <page>
    <title>Shaaban Robert</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>10029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 1909
| mahala_pa_kuzaliwa = Tanga
| kazi_yake = Mwandishi
}}
'''Shaaban Robert''' (1909–1962) alikuwa mshairi wa [[Kiswahili]] na mwandishi wa ''[[Kusadikika]]''.

[[Jamii:Waandishi]]
[[Jamii:Waliozaliwa 1909]]</text>
    </revision>
  </page>
  <page>
    <title>Orodha ya miji ya Kenya</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>10030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Hii ni orodha ya baadhi ya miji ya [[Kenya]]:
* [[Nairobi]]
* [[Mombasa]]
* [[Kisumu]]

[[Jamii:Orodha]]
[[Jamii:Miji ya Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Jiji la Nairobi</title>
    <ns>0</ns>
    <id>31</id>
    <redirect title="Nairobi" />
    <revision>
      <id>10031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>Safaricom</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>10032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox kampuni
| ilianzishwa = 1997
| makao_makuu = [[Nairobi]]
| sekta = Mawasiliano
}}
'''Safaricom''' ni kampuni ya simu nchini [[Kenya]] inayoendesha [[M-Pesa]].

[[Jamii:Makampuni ya Kenya]]

[[en:Safaricom]]</text>
    </revision>
  </page>
  <page>
    <title>Brazil</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>10033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = Brasilia
| lugha_rasmi = Kireno
| fedha = Real
}}
'''Brazil''' ni nchi kubwa kuliko zote za Amerika ya Kusini.

[[Jamii:Nchi za Amerika]]

[[en:Brazil]]
[[fr:Brésil]]</text>
    </revision>
  </page>
  <page>
    <title>Hifadhi ya Serengeti</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>10034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Hifadhi ya Serengeti''' ni hifadhi ya taifa kaskazini mwa [[Tanzania]], yenye [[simba]] wengi.

[[Jamii:Hifadhi za Tanzania]]

[[en:Serengeti National Park]]</text>
    </revision>
  </page>
  <page>
    <title>Mombasa</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>10035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Kenya]]
| settlement_type = Jiji
}}
'''Mombasa''' ni mji wa bandari kwenye pwani ya [[Kenya]].

[[Jamii:Miji ya Kenya]]

[[en:Mombasa]]</text>
    </revision>
  </page>
  <page>
    <title>Wamasai</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>10036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Wamasai''' ni kabila la wafugaji wanaoishi [[Kenya]] na [[Tanzania]].

[[Jamii:Makabila]]

[[en:Maasai people]]</text>
    </revision>
  </page>
  <page>
    <title>Zanzibar</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>10037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Zanzibar''' ni funguvisiwa katika Bahari ya Hindi na sehemu ya [[Tanzania]].

[[Jamii:Visiwa vya Tanzania]]

[[en:Zanzibar]]</text>
    </revision>
  </page>
  <page>
    <title>Hamlet</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>10038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Hamlet''''' ni tamthilia iliyoandikwa na [[William Shakespeare]].

[[Jamii:Vitabu]]

[[en:Hamlet]]</text>
    </revision>
  </page>
  <page>
    <title>FIFA</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>10039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''FIFA''' ni shirikisho la kimataifa la [[mpira wa miguu]], lililoanzishwa mwaka 1904.

[[Jamii:Mashirika ya kimataifa]]

[[de:FIFA]]
[[en:FIFA]]</text>
    </revision>
  </page>
  <page>
    <title>Shirika la Afya Duniani</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>10040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Shirika la Afya Duniani''' ni shirika la [[Umoja wa Mataifa]] linalopambana na magonjwa kama [[malaria]].

[[Jamii:Mashirika ya kimataifa]]

[[en:World Health Organization]]
[[fr:Organisation mondiale de la santé]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Wanasayansi</title>
    <ns>14</ns>
    <id>41</id>
    <revision>
      <id>10041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Watu]]</text>
    </revision>
  </page>
  <page>
    <title>Eliud Kipchoge</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>10042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 5 Novemba 1984
| mahala_pa_kuzaliwa = Nandi
| kazi_yake = Mwanariadha
}}
'''Eliud Kipchoge''' (amezaliwa 1984) ni mkimbiaji wa mbio ndefu kutoka [[Kenya]].

[[Jamii:Watu wa Kenya]]
[[Jamii:Watu walio hai]]

[[en:Eliud Kipchoge]]</text>
    </revision>
  </page>
  <page>
    <title>UNESCO</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>10043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''UNESCO''' ni shirika la [[Umoja wa Mataifa]] la elimu, sayansi na utamaduni. Makao makuu yako [[Paris]].

[[Jamii:Mashirika ya kimataifa]]

[[en:UNESCO]]
[[fr:Organisation des Nations unies pour l'éducation, la science et la culture]]</text>
    </revision>
  </page>
  <page>
    <title>Chuo kikuu</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>10044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chuo kikuu''' ni taasisi ya elimu ya juu na utafiti.

[[Jamii:Elimu]]

[[en:University]]</text>
    </revision>
  </page>
  <page>
    <title>Hisabati</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>10045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Hisabati''' ni elimu ya namba, maumbo na vipimo.

[[Jamii:Sayansi]]

[[en:Mathematics]]</text>
    </revision>
  </page>
  <page>
    <title>Vita Kuu ya Pili ya Dunia</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>10046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Vita Kuu ya Pili ya Dunia''' ilipiganwa kuanzia 1939 hadi 1945. [[Ujerumani]] na [[Japani]] zilishindwa.

[[Jamii:Vita]]

[[de:Zweiter Weltkrieg]]
[[en:World War II]]</text>
    </revision>
  </page>
  <page>
    <title>Wangari Maathai</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>10047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 1 Aprili 1940
| mahala_pa_kuzaliwa = Nyeri
| kazi_yake = Mwanamazingira
}}
'''Wangari Maathai''' (1940–2011) alikuwa mwanamazingira kutoka [[Kenya]]. Alipokea [[Tuzo ya Nobel]] ya Amani mwaka 2004.

[[Jamii:Watu wa Kenya]]
[[Jamii:Washindi wa Tuzo ya Nobel]]

[[de:Wangari Maathai]]
[[en:Wangari Maathai]]</text>
    </revision>
  </page>
  <page>
    <title>Ziwa</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>10048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ziwa''' ni eneo la maji lililozungukwa na nchi kavu.

[[Jamii:Jiografia]]

[[en:Lake]]</text>
    </revision>
  </page>
  <page>
    <title>Liverpool F.C.</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>10049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Liverpool F.C.''' ni klabu ya [[mpira wa miguu]] ya Uingereza iliyoanzishwa mwaka 1892.

[[Jamii:Klabu za mpira]]

[[de:FC Liverpool]]
[[en:Liverpool F.C.]]</text>
    </revision>
  </page>
  <page>
    <title>Ufaransa</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>10050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = [[Paris]]
| lugha_rasmi = Kifaransa
| fedha = Euro
}}
'''Ufaransa''' ni nchi ya Ulaya ya Magharibi inayopakana na [[Ujerumani]].

[[Jamii:Nchi za Ulaya]]

[[en:France]]
[[fr:France]]</text>
    </revision>
  </page>
  <page>
    <title>Ufalme wa Muungano</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>10051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ufalme wa Muungano''' ni nchi ya visiwani barani Ulaya. Mji mkuu ni [[London]].

[[Jamii:Nchi za Ulaya]]

[[en:United Kingdom]]
[[ru:Великобритания]]</text>
    </revision>
  </page>
  <page>
    <title>Charles Darwin</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>10052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Charles Darwin''' (1809–1882) alikuwa mwanasayansi Mwingereza aliyeeleza mageuko ya viumbe.

[[Jamii:Wanasayansi]]
[[Jamii:Waliozaliwa 1809]]

[[de:Charles Darwin]]
[[en:Charles Darwin]]</text>
    </revision>
  </page>
  <page>
    <title>Pelé</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>10053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 23 Oktoba 1940
| mahala_pa_kuzaliwa = [[Brazil]]
| kazi_yake = Mchezaji
}}
'''Pelé''' (1940–2022) alikuwa mchezaji wa [[mpira wa miguu]] kutoka [[Brazil]].

[[Jamii:Wachezaji mpira]]
[[Jamii:Waliozaliwa 1940]]

[[en:Pelé]]
[[fr:Pelé]]</text>
    </revision>
  </page>
  <page>
    <title>Kombe la Dunia la FIFA</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>10054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kombe la Dunia la FIFA''' ni mashindano ya [[mpira wa miguu]] yanayofanyika kila baada ya miaka minne.

[[Jamii:Mashindano]]

[[en:FIFA World Cup]]</text>
    </revision>
  </page>
  <page>
    <title>Michezo ya Olimpiki</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>10055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Michezo ya Olimpiki''' ni mashindano ya kimataifa yaliyoanzishwa upya mwaka 1896.

[[Jamii:Mashindano]]

[[en:Olympic Games]]</text>
    </revision>
  </page>
  <page>
    <title>Dar es Salaam</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>10056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Tanzania]]
| settlement_type = Jiji
}}
'''Dar es Salaam''' ni mji mkubwa kuliko yote nchini [[Tanzania]].

[[Jamii:Miji ya Tanzania]]

[[en:Dar es Salaam]]</text>
    </revision>
  </page>
  <page>
    <title>Kusadikika</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>10057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''Kusadikika''''' ni kitabu cha [[Shaaban Robert]] kilichochapishwa mwaka 1951.

[[Jamii:Vitabu]]</text>
    </revision>
  </page>
  <page>
    <title>Marekani</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>10058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = Washington, D.C.
| lugha_rasmi = [[Kiingereza]]
| fedha = Dola
}}
'''Marekani''' ni nchi ya Amerika ya Kaskazini yenye majimbo 50.

[[Jamii:Nchi za Amerika]]

[[en:United States]]
[[ru:Соединённые Штаты Америки]]</text>
    </revision>
  </page>
  <page>
    <title>Jamhuri ya Kenya</title>
    <ns>0</ns>
    <id>59</id>
    <redirect title="Kenya" />
    <revision>
      <id>10059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Kenya]]</text>
    </revision>
  </page>
  <page>
    <title>Freddie Mercury</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>10060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Freddie Mercury''' (1946–1991) alikuwa mwimbaji wa bendi ya Queen. Alizaliwa [[Zanzibar]].

[[Jamii:Wanamuziki]]
[[Jamii:Waliozaliwa 1946]]

[[de:Freddie Mercury]]
[[en:Freddie Mercury]]</text>
    </revision>
  </page>
  <page>
    <title>Siti binti Saad</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>10061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Siti binti Saad''' alikuwa mwimbaji wa [[taarab]] kutoka [[Zanzibar]]. Alifariki mwaka 1950.

[[Jamii:Wanamuziki]]</text>
    </revision>
  </page>
  <page>
    <title>Tuzo ya Nobel</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>10062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Tuzo ya Nobel''' ni tuzo ya kimataifa inayotolewa tangu mwaka 1901.

[[Jamii:Tuzo]]

[[de:Nobelpreis]]
[[en:Nobel Prize]]
[[fr:Prix Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Nile</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>10063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Nile''' ni [[mto]] mrefu wa Afrika unaoishia Bahari ya Mediteranea.

[[Jamii:Mito ya Afrika]]

[[en:Nile]]
[[fr:Nil]]</text>
    </revision>
  </page>
  <page>
    <title>The Beatles</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>10064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''The Beatles''' ilikuwa bendi ya muziki kutoka Liverpool.

[[Jamii:Bendi]]

[[en:The Beatles]]
[[ru:The Beatles]]</text>
    </revision>
  </page>
  <page>
    <title>Chai</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>10065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chai''' ni kinywaji cha majani ya mchai, ambao hulimwa sana [[Kenya]].

[[Jamii:Vinywaji]]

[[en:Tea]]
[[ru:Чай]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Watu wa Kenya</title>
    <ns>14</ns>
    <id>66</id>
    <revision>
      <id>10066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Watu]]</text>
    </revision>
  </page>
  <page>
    <title>1984</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>10067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''1984''' ulikuwa mwaka mrefu ulioanza siku ya Jumapili. [[Eliud Kipchoge]] alizaliwa mwaka huo.

[[Jamii:Miaka]]

[[en:1984]]
[[fr:1984]]</text>
    </revision>
  </page>
  <page>
    <title>Taarab</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>10068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Taarab''' ni aina ya muziki wa pwani ya Afrika ya Mashariki.

[[Jamii:Muziki]]</text>
    </revision>
  </page>
  <page>
    <title>Umoja wa Mataifa</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>10069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Umoja wa Mataifa''' ni shirika la kimataifa lililoanzishwa mwaka 1945. Lina ofisi kubwa mjini [[Nairobi]].

[[Jamii:Mashirika ya kimataifa]]

[[de:Vereinte Nationen]]
[[en:United Nations]]
[[fr:Organisation des Nations unies]]
[[ru:Организация Объединённых Наций]]</text>
    </revision>
  </page>
  <page>
    <title>Linux</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>10070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Linux''' ni mfumo huria wa uendeshaji wa [[kompyuta]].

[[Jamii:Programu]]

[[de:Linux]]
[[en:Linux]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Miji ya Kenya</title>
    <ns>14</ns>
    <id>71</id>
    <revision>
      <id>10071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Miji]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Mashirika ya kimataifa</title>
    <ns>14</ns>
    <id>72</id>
    <revision>
      <id>10072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Mashirika]]</text>
    </revision>
  </page>
  <page>
    <title>Kenyatta</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>10073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kenyatta''' ni jina la:
* [[Jomo Kenyatta]], rais wa kwanza wa Kenya
* [[Uhuru Kenyatta]], rais wa nne wa Kenya

{{maana}}

[[en:Kenyatta]]</text>
    </revision>
  </page>
  <page>
    <title>Dar</title>
    <ns>0</ns>
    <id>74</id>
    <redirect title="Dar es Salaam" />
    <revision>
      <id>10074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Dar es Salaam]]</text>
    </revision>
  </page>
  <page>
    <title>Nairobi</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>10075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Kenya]]
| settlement_type = Mji mkuu
}}
'''Nairobi''' ni mji mkuu wa [[Kenya]]. Makao makuu ya [[Safaricom]] yako Nairobi.

[[Jamii:Miji ya Kenya]]
[[Jamii:Miji mikuu]]

[[en:Nairobi]]
[[fr:Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>CCM</title>
    <ns>0</ns>
    <id>76</id>
    <redirect title="Chama cha Mapinduzi" />
    <revision>
      <id>10076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Chama cha Mapinduzi]]</text>
    </revision>
  </page>
  <page>
    <title>William Shakespeare</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>10077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''William Shakespeare''' (1564–1616) alikuwa mwandishi wa tamthilia kama ''[[Hamlet]]''.

[[Jamii:Waandishi]]
[[Jamii:Waliozaliwa 1564]]

[[en:William Shakespeare]]
[[ru:Шекспир, Уильям]]</text>
    </revision>
  </page>
  <page>
    <title>Chama cha Mapinduzi</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>10078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chama cha Mapinduzi''' ni chama cha siasa nchini [[Tanzania]], kilichoanzishwa mwaka 1977 chini ya [[Julius Nyerere]].

[[Jamii:Vyama vya siasa]]

[[en:Chama Cha Mapinduzi]]</text>
    </revision>
  </page>
  <page>
    <title>Kahawa</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>10079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kahawa''' ni kinywaji kinachotengenezwa kwa mbegu za mbuni.

[[Jamii:Vinywaji]]

[[en:Coffee]]
[[fr:Café]]</text>
    </revision>
  </page>
  <page>
    <title>Tarakilishi</title>
    <ns>0</ns>
    <id>80</id>
    <redirect title="Kompyuta" />
    <revision>
      <id>10080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Kompyuta]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Nchi za Afrika</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>10081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Nchi]]</text>
    </revision>
  </page>
  <page>
    <title>Chuo Kikuu cha Nairobi</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>10082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chuo Kikuu cha Nairobi''' ni [[chuo kikuu]] cha umma nchini [[Kenya]]. [[Wangari Maathai]] alifundisha huko.

[[Jamii:Vyuo vikuu]]

[[en:University of Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>10083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Ufaransa]]
| settlement_type = Mji mkuu
}}
'''Paris''' ni mji mkuu wa [[Ufaransa]], kando ya mto Seine.

[[Jamii:Miji mikuu]]

[[de:Paris]]
[[en:Paris]]
[[fr:Paris]]
[[ru:Париж]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Waandishi</title>
    <ns>14</ns>
    <id>84</id>
    <revision>
      <id>10084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Watu]]</text>
    </revision>
  </page>
  <page>
    <title>Simba S.C.</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>10085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Simba S.C.''' ni klabu ya [[mpira wa miguu]] ya [[Dar es Salaam]], iliyoanzishwa mwaka 1936.

[[Jamii:Klabu za mpira]]</text>
    </revision>
  </page>
  <page>
    <title>UM</title>
    <ns>0</ns>
    <id>86</id>
    <redirect title="Umoja wa Mataifa" />
    <revision>
      <id>10086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECT [[Umoja wa Mataifa]]</text>
    </revision>
  </page>
  <page>
    <title>Kiingereza</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>10087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kiingereza''' ni lugha ya Kigermanik inayotumika [[Marekani]] na katika nchi nyingine nyingi.

[[Jamii:Lugha]]

[[en:English language]]</text>
    </revision>
  </page>
  <page>
    <title>Bill Gates</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>10088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 28 Oktoba 1955
| mahala_pa_kuzaliwa = Seattle
| kazi_yake = Mfanyabiashara
}}
'''Bill Gates''' (amezaliwa 1955) ni mfanyabiashara wa [[Marekani]] na mmoja wa waanzilishi wa [[Microsoft]].

[[Jamii:Watu walio hai]]
[[Jamii:Waliozaliwa 1955]]

[[en:Bill Gates]]
[[ru:Гейтс, Билл]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Makampuni ya Kenya</title>
    <ns>14</ns>
    <id>89</id>
    <revision>
      <id>10089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Makampuni]]</text>
    </revision>
  </page>
  <page>
    <title>Tokyo</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>10090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Japani]]
| settlement_type = Mji mkuu
}}
'''Tokyo''' ni mji mkuu wa [[Japani]].

[[Jamii:Miji mikuu]]

[[en:Tokyo]]</text>
    </revision>
  </page>
  <page>
    <title>Toyota</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>10091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox kampuni
| ilianzishwa = 1937
| makao_makuu = [[Japani]]
| sekta = Magari
}}
'''Toyota''' ni kampuni ya [[Japani]] inayotengeneza magari.

[[Jamii:Makampuni]]

[[en:Toyota]]
[[ru:Toyota]]</text>
    </revision>
  </page>
  <page>
    <title>Georgia (maana)</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>10092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Georgia''' inaweza kumaanisha:
* [[Georgia]], nchi ya Kaukazi
* [[Georgia (jimbo)]], jimbo la [[Marekani]]

{{maana}}

[[en:Georgia]]
[[fr:Géorgie]]</text>
    </revision>
  </page>
  <page>
    <title>Kilatini</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>10093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kilatini''' ni lugha iliyotumiwa na Waroma wa kale.

[[Jamii:Lugha]]

[[en:Latin]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Watu walio hai</title>
    <ns>14</ns>
    <id>94</id>
    <revision>
      <id>10094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Watu]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Jiografia</title>
    <ns>14</ns>
    <id>95</id>
    <revision>
      <id>10095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Jamii:Watu</title>
    <ns>14</ns>
    <id>96</id>
    <revision>
      <id>10096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>African National Congress</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>10097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''African National Congress''' ni chama cha siasa cha [[Afrika Kusini]] kilichoanzishwa mwaka 1912.

[[Jamii:Vyama vya siasa]]

[[en:African National Congress]]</text>
    </revision>
  </page>
  <page>
    <title>Microsoft</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>10098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox kampuni
| ilianzishwa = 1975
| makao_makuu = Redmond
| sekta = Programu
}}
'''Microsoft''' ni kampuni ya [[Marekani]] inayotengeneza programu za [[kompyuta]].

[[Jamii:Makampuni]]

[[en:Microsoft]]
[[ru:Microsoft]]</text>
    </revision>
  </page>
  <page>
    <title>Shilingi ya Kenya</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>10099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Shilingi ya Kenya''' ni fedha rasmi ya [[Kenya]].

[[Jamii:Fedha]]

[[en:Kenyan shilling]]</text>
    </revision>
  </page>
  <page>
    <title>Afrika Kusini</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>10100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Afrika Kusini''' ni nchi iliyoko kusini kabisa mwa bara la Afrika.

[[Jamii:Nchi za Afrika]]

[[en:South Africa]]</text>
    </revision>
  </page>
  <page>
    <title>Marie Curie</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>10101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Marie Curie''' (1867–1934) alikuwa mwanasayansi aliyefanya kazi mjini [[Paris]]. Alipokea [[Tuzo ya Nobel]] mara mbili.

[[Jamii:Wanasayansi]]
[[Jamii:Washindi wa Tuzo ya Nobel]]

[[en:Marie Curie]]
[[fr:Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Mashirika</title>
    <ns>14</ns>
    <id>102</id>
    <revision>
      <id>10102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Tanzania</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>10103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = [[Dodoma]]
| lugha_rasmi = [[Kiswahili]], [[Kiingereza]]
| fedha = Shilingi ya Tanzania
}}
'''Tanzania''' ni nchi ya Afrika ya Mashariki inayopakana na [[Kenya]].

[[Jamii:Nchi za Afrika]]

[[de:Tansania]]
[[en:Tanzania]]</text>
    </revision>
  </page>
  <page>
    <title>Kemia</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>10104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kemia''' ni sayansi ya dutu na mabadiliko yake.

[[Jamii:Sayansi]]

[[en:Chemistry]]
[[ru:Химия]]</text>
    </revision>
  </page>
  <page>
    <title>Kompyuta</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>10105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kompyuta''' ni mashine inayochakata data kwa kufuata programu.

[[Jamii:Teknolojia]]

[[de:Computer]]
[[en:Computer]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>10106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 14 Machi 1879
| mahala_pa_kuzaliwa = Ulm
| kazi_yake = Mwanafizikia
}}
'''Albert Einstein''' (1879–1955) alikuwa mtaalamu wa [[fizikia]] aliyezaliwa [[Ujerumani]].

[[Jamii:Wanasayansi]]
[[Jamii:Washindi wa Tuzo ya Nobel]]

[[de:Albert Einstein]]
[[en:Albert Einstein]]
[[fr:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Fizikia</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>10107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Fizikia''' ni sayansi inayochunguza mata na nishati.

[[Jamii:Sayansi]]

[[en:Physics]]
[[fr:Physique]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Miji mikuu</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>10108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Miji]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Makampuni</title>
    <ns>14</ns>
    <id>109</id>
    <revision>
      <id>10109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Mashirika]]</text>
    </revision>
  </page>
  <page>
    <title>Viktoria</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>10110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Viktoria''' inaweza kumaanisha:
* [[Ziwa Viktoria]]
* [[Viktoria wa Uingereza]], malkia

{{maana}}

[[en:Victoria]]</text>
    </revision>
  </page>
  <page>
    <title>Kenya Airways</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>10111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox kampuni
| ilianzishwa = 1977
| makao_makuu = [[Nairobi]]
| sekta = Usafiri wa anga
}}
'''Kenya Airways''' ni kampuni ya ndege ya taifa la [[Kenya]].

[[Jamii:Makampuni ya Kenya]]

[[en:Kenya Airways]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Vyama vya siasa</title>
    <ns>14</ns>
    <id>112</id>
    <revision>
      <id>10112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Mashirika]]</text>
    </revision>
  </page>
  <page>
    <title>Mlima</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>10113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mlima''' ni sehemu ya ardhi iliyoinuka sana kuliko mazingira yake.

[[Jamii:Jiografia]]

[[en:Mountain]]</text>
    </revision>
  </page>
  <page>
    <title>Kofi Annan</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>10114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Kofi Annan''' (1938–2018) alikuwa Katibu Mkuu wa [[Umoja wa Mataifa]] kutoka Ghana.

[[Jamii:Washindi wa Tuzo ya Nobel]]
[[Jamii:Waliozaliwa 1938]]

[[en:Kofi Annan]]
[[fr:Kofi Annan]]</text>
    </revision>
  </page>
  <page>
    <title>Kenya</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>10115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox nchi
| mji_mkuu = [[Nairobi]]
| lugha_rasmi = [[Kiswahili]], [[Kiingereza]]
| fedha = [[Shilingi ya Kenya]]
}}
'''Kenya''' ni nchi ya Afrika ya Mashariki. Ilipata uhuru mwaka 1963.

[[Jamii:Nchi za Afrika]]

[[en:Kenya]]
[[ru:Кения]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Nchi za Ulaya</title>
    <ns>14</ns>
    <id>116</id>
    <revision>
      <id>10116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Nchi]]</text>
    </revision>
  </page>
  <page>
    <title>Ziwa Viktoria</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>10117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ziwa Viktoria''' ni [[ziwa]] kubwa lililoko kati ya [[Tanzania]], [[Kenya]] na Uganda.

[[Jamii:Maziwa ya Afrika]]

[[en:Lake Victoria]]</text>
    </revision>
  </page>
  <page>
    <title>Dodoma</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>10118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Tanzania]]
| settlement_type = Mji mkuu
}}
'''Dodoma''' ni mji mkuu wa [[Tanzania]], ulioko katikati ya nchi.

[[Jamii:Miji ya Tanzania]]
[[Jamii:Miji mikuu]]</text>
    </revision>
  </page>
  <page>
    <title>Jamii:Miji</title>
    <ns>14</ns>
    <id>119</id>
    <revision>
      <id>10119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Jamii:Jiografia]]</text>
    </revision>
  </page>
  <page>
    <title>Ugali</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>10120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Ugali''' ni chakula kinachopikwa kwa unga na maji.

[[Jamii:Vyakula]]

[[en:Ugali]]</text>
    </revision>
  </page>
  <page>
    <title>Mto</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>10121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mto''' ni mkondo wa asili wa maji, kama vile [[Nile]].

[[Jamii:Jiografia]]

[[en:River]]</text>
    </revision>
  </page>
  <page>
    <title>Chuo Kikuu cha Dar es Salaam</title>
    <ns>0</ns>
    <id>122</id>
    <revision>
      <id>10122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Chuo Kikuu cha Dar es Salaam''' ni [[chuo kikuu]] cha umma nchini [[Tanzania]].

[[Jamii:Vyuo vikuu]]</text>
    </revision>
  </page>
  <page>
    <title>BBC</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>10123</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''BBC''' ni shirika la utangazaji lenye makao makuu mjini [[London]]. Hutangaza pia kwa [[Kiswahili]].

[[Jamii:Vyombo vya habari]]

[[en:BBC]]
[[ru:Би-би-си]]</text>
    </revision>
  </page>
  <page>
    <title>Nelson Mandela</title>
    <ns>0</ns>
    <id>124</id>
    <revision>
      <id>10124</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Mtu
| tarehe_ya_kuzaliwa = 18 Julai 1918
| mahala_pa_kuzaliwa = Mvezo
| kazi_yake = Mwanasiasa
}}
'''Nelson Mandela''' (1918–2013) alikuwa rais wa [[Afrika Kusini]] na kiongozi wa [[African National Congress|ANC]].

[[Jamii:Washindi wa Tuzo ya Nobel]]
[[Jamii:Waliozaliwa 1918]]

[[en:Nelson Mandela]]
[[fr:Nelson Mandela]]</text>
    </revision>
  </page>
  <page>
    <title>London</title>
    <ns>0</ns>
    <id>125</id>
    <revision>
      <id>10125</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Settlement
| subdivision_type = Nchi
| subdivision_name = [[Ufalme wa Muungano]]
| settlement_type = Mji mkuu
}}
'''London''' ni mji mkuu wa [[Ufalme wa Muungano]], kando ya mto Thames.

[[Jamii:Miji mikuu]]

[[en:London]]
[[ru:Лондон]]</text>
    </revision>
  </page>
  <page>
    <title>M-Pesa</title>
    <ns>0</ns>
    <id>126</id>
    <revision>
      <id>10126</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''M-Pesa''' ni huduma ya kutuma pesa kwa simu, iliyozinduliwa na [[Safaricom]] mwaka 2007.

[[Jamii:Huduma za simu]]

[[en:M-Pesa]]</text>
    </revision>
  </page>
</mediawiki>
