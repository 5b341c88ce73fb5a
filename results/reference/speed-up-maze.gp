# From pivot, which does not replace this file once it is edited: 06e1120ded0a1182
# To draw the plot again, run: gnuplot speed-up-maze.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        5.80392     5.11681     7.29402
7        9.1453      7.69514     9.70206
10       8.26377     6.11133     8.7131
14       14.1463     9.42578     15.6715
20       11.2079     10.1164     11.9379
28       10.569      10.2234     10.9744
40       10.3247     10.0744     10.6337
56       11.7483     11.1757     12.1458
75       12.5887     11.8218     12.7644
100      13.5723     12.7565     14.4082
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        5.05119     4.69021     5.99912
7        9.02954     8.27003     10.2785
10       3.89764     3.61669     4.00653
14       2.80645     2.42692     3.00449
20       2.625       2.56427     2.73096
28       2.51014     2.45453     2.52386
40       2.6412      2.56777     2.71777
56       2.8         2.6585      2.86869
75       1.86687     1.73987     2.00797
100      1.76667     1.45567     1.97026
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        3.2816      3.10466     3.89033
7        5.28395     4.75165     5.65117
10       7.37705     6.40187     7.78418
14       16.7308     15.8535     17.0113
20       13.4797     13.1266     14.0442
28       12.3013     11.7011     12.4563
40       6           5.85424     6.29542
56       6.41221     6.07131     6.75185
75       6.63366     6.08134     7.06258
100      6.79487     5.38663     7.35581
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.00542     1.90702     2.2114
7        2.01887     1.85937     2.13808
10       2.05394     1.88002     2.10454
14       3.90135     3.71524     4.08798
20       4.50847     4.39026     4.79466
28       4.88816     4.80526     4.96677
40       5.35354     5.2244      5.55141
56       5.47231     5.21623     5.64493
75       3.54706     3.3821      3.58944
100      3.45277     3.36067     3.53755
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.5784      2.39524     3.01073
7        3.23752     2.99215     3.42121
10       1.8         1.70845     1.86206
14       1.28889     1.24477     1.29933
20       1.17353     1.15939     1.21486
28       1.14838     1.12272     1.16135
40       1.13571     1.10759     1.15487
56       1.12752     1.074       1.15794
75       1.09636     1.06227     1.11003
100      1.09504     1.06161     1.12177
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.907975    0.862449    1.02199
7        1.30488     1.20964     1.37515
10       2.40291     2.22415     2.46433
14       4.98567     4.73112     5.20219
20       7.15054     6.97203     7.44607
28       9.29912     8.89886     9.53936
40       11.2766     10.921      11.6178
56       12.3077     11.8086     12.6573
75       12.6415     12.2297     12.8542
100      13.7662     12.9722     14.5218
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.10448     1.0328      1.21546
7        1.1383      1.12472     1.17753
10       1.26276     1.19871     1.31498
14       1.392       1.32498     1.45969
20       1.37113     1.33726     1.43727
28       1.43714     1.40192     1.46596
40       1.34746     1.3305      1.40104
56       1.3125      1.25834     1.36845
75       1.32237     1.24909     1.3674
100      1.31841     1.20987     1.44851
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.826816    0.783772    0.926127
7        0.826255    0.786197    0.861792
10       0.890288    0.835182    0.915032
14       0.920635    0.901732    0.947122
20       0.910959    0.907713    0.934853
28       0.929912    0.917132    0.945253
40       0.935294    0.921259    0.960855
56       0.941176    0.927095    0.956484
75       0.969453    0.927934    0.969453
100      0.929825    0.923042    0.948408
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on maze' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.65999 : 20.202]
set ytics ('1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.72799 : 1.5783]
set ytics ('0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
