package glad.data.layout;

import glad.data.text.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What a column can mean, with the headers that say so, best first. */
public enum Role {
  SYMBOL(
      "symbol",
      """
      permno symbol ticker tscode stockcode stkcd indexcd code secid stock instrument pair ric tradingsymbol sym asset
      security tic uniqueid tckrsymb simbolo symbole walor 股票代码 证券代码 代码 代碼 тикер name"""),
  DATE(
      "date",
      """
      unixtimestamp unix date tradedate tradingdate datetime timeopen opentime opendatetime
      dateopen starttime windowstart gmttime localtime timeutc utc observationdate snappedat
      pricedate quotedate businessdate effectivedate exchangedate dtyyyymmdd yyyymmdd datum fecha
      data dato tarih tanggal дата 日期 交易日期 交易时间 日付 날짜 일자 timestamp tsevent unixtime epoch
      begin start candlebegintime tradetime traddt trddt dlycaldt mthcaldt caldt dates day dt ds ts t"""),
  TIME("time", "time zeit uhrzeit heure hora ora czas tijd время 时间 時間 hour datetime timestamp"),
  SERIES("series", "series sctysrs"),
  OPEN(
      "open",
      """
      open openprice priceopen opening openingprice openbid bidopen mido o eroffnung eroffn erster
      eroffnungskurs ouverture ouv ouvrir apertura abrir abertura aperto otwarcie openingskoers
      oppning acılıs открытие откр 开盘 开盘价 開盤 開盤價 始値 시가 pxopen opnpric
      opnprc openprc dlyopen 日开盘价"""),
  HIGH(
      "high",
      """
      high highprice pricehigh highest highbid bidhigh midh h max maximum hoch tageshoch hochstkurs
      plushaut haut eleve maximo maxima alto massimo najwyzszy maks hoog hogsta yuksek максимум
      макс 最高 最高价 最高價 高値 고가 pxhigh hghpric hiprc askhi dlyhigh 日最高价"""),
  LOW(
      "low",
      """
      low lowprice pricelow lowest lowbid bidlow midl l min minimum tief tagestief tiefstkurs
      plusbas bas faible minimo minima baixo najnizszy laag lagsta dusuk минимум мин 最低 最低价
      最低價 安値 저가 pxlow lwpric loprc bidlo dlylow 日最低价"""),
  CLOSE(
      "close",
      """
      close closeprice priceclose closing closingprice closelast closebid bidclose midc c
      schlusskurs schluss schließen cloture fermeture fermer clot cierre cerrar fechamento fechar
      chiusura zamkniecie slot slotkoers stangning kapanıs закрытие 收盘 收盘价 收盤 收盤價 終値 종가
      clspric clsprc prc dlyprc dlyclose mthprc 日收盘价 pxlast last lastprice latest zuletzt letzter dernier ultimo ostatnio
      laatste senaste simdi
      price kurs cours precio preco prezzo koers цена nav closeclosepriceadjustedforsplits"""),
  ADJ_CLOSE(
      "adjClose",
      """
      adjclose adjustedclose closeadj closeadjusted adjusted adjcloseprice adjustedcloseprice
      adjustedclosingprice adjprice priceadjusted adjschluss adjschlusskurs bereinigterschlusskurs
      angepassterschlusskurs clotureajustee coursdeclotureajuste cierreajustado cierreajus
      fechamentoajustado chiusuraaggiustata chiusuraadj 复权收盘价 调整后收盘价 經調整收市價 調整後終値
      adjprcwd adjprcnd 考虑现金红利再投资的收盘价的可比价格"""),
  ADJ_FACTOR(
      "adjFactor",
      "adjfactor adjustfactor adjustmentfactor adjustedfactor cfacpr dlycumfacpr 复权因子"),
  VOLUME(
      "volume",
      """
      stuecke stucke volume tickvol tickvolume vol v basevolume volumefrom totalvolume totalvolumes
      numberofshares sharestraded noofshares totaltradedquantity totaltradequantity tottrdqty
      volumen volumi wolumen volym hac объем 成交量 成交股數 出来高 거래량 pxvolume ttltradgvol
      dnshrtrd ttltrdqnty dlyvol mthvol 日个股交易股数""");

  /** The rank of a header that does not name the role. */
  static final int UNRELATED = Integer.MAX_VALUE;

  private static final Pattern NUMBERING = Pattern.compile("^\\d[a-z]?\\. ");
  private static final Pattern UNIT =
      Pattern.compile("[(\\[].*[)\\]]|[ _](usdt?|eur|gbp|jpy|cny|chf|inr|btc)$");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}\uFFFD]");

  private final String key;
  private final String spellings;

  Role(String key, String spellings) {
    this.key = key;
    this.spellings = " " + Cells.fold(spellings).replace('\n', ' ') + " ";
  }

  /** The role's name in {@code columns}. */
  public String key() {
    return key;
  }

  /** Whether the role holds numbers. */
  public boolean isNumber() {
    return compareTo(OPEN) >= 0;
  }

  /** A header's letters and digits, with and without its unit. */
  record Name(String whole, String bare) {
    static Name of(String header) {
      return new Name(squeeze(header), squeeze(UNIT.matcher(Cells.fold(header)).replaceAll("")));
    }
  }

  /** A header reduced to its letters and digits. */
  static String squeeze(String header) {
    String unnumbered = NUMBERING.matcher(Cells.fold(header)).replaceFirst("");
    return PUNCTUATION.matcher(unnumbered).replaceAll("");
  }

  /** How well a header names this role: lower is better. */
  int rank(String header) {
    return rank(Name.of(header));
  }

  int rank(Name header) {
    String name = header.whole();
    int exact = name.isEmpty() ? -1 : spellings.indexOf(" " + name + " ");
    if (exact >= 0) {
      return 2 * exact;
    }
    String bare = header.bare();
    int withUnit =
        bare.isEmpty() || bare.equals(name) || name.contains("adj")
            ? -1
            : spellings.indexOf(" " + bare + " ");
    if (withUnit >= 0) {
      return 2 * withUnit + 1;
    }
    boolean qualified =
        switch (this) {
          case VOLUME -> name.startsWith("volume") && name.matches("volume[a-z]{3,5}");
          case ADJ_CLOSE -> bare.startsWith("adj") && bare.matches("adj(usted)?close(adjusted.*)?");
          default -> false;
        };
    return qualified ? 2 * spellings.length() : UNRELATED;
  }

  /** Whether a header with undecoded bytes could be one of this role's. */
  boolean mayHaveLost(String header) {
    if (header.indexOf(Cells.UNDECODED) < 0) {
      return false;
    }
    String name = squeeze(header);
    List<String> known = List.of(name.split(Cells.UNDECODED + "+", -1));
    return known.size() > 1
        && known.size() <= 4
        && String.join("", known).length() > 2
        && Arrays.stream(spellings.split(" "))
            .anyMatch(Pattern.compile(String.join(".{1,3}", known)).asMatchPredicate());
  }
}
